#include "formats/osm_places.h"

#include <map>
#include <set>

namespace tiffin::formats::osm {

namespace {

QString firstListed(const QString& values)
{
    return values.section(u';', 0, 0).trimmed();
}

bool isEatery(const Tags& tags)
{
    return tags.is("amenity", {"restaurant", "fast_food", "cafe", "food_court"});
}

/// Gathers what the nodes, ways and multipolygons inside the map say of themselves.
class Gazetteer {
public:
    Gazetteer(const Sheet& sheet, geo::StreetMap& map) : m_sheet(&sheet), m_map(&map) {}

    void add(const Tags& tags, geo::Point point)
    {
        if (!m_sheet->bounds().contains(point))
            return;
        const geo::Address address{tags.text({"addr:street", "addr:place"}),
                                   firstListed(tags.text({"addr:housenumber"})), point};
        if (!address.street.isEmpty() && !address.number.isEmpty())
            addAddress(address);
        if (const auto city = tags.text({"addr:city"}); !city.isEmpty())
            ++m_mentions[city];
        if (const auto name = tags.text({"name", "brand"}); !name.isEmpty()) {
            if (isEatery(tags))
                addEatery(tags, name, address);
            addSettlement(tags, name, point);
        }
    }

    void add(const Tags& tags, const Way* outline)
    {
        if (!outline || (!isEatery(tags) && tags.firstOf({"addr:housenumber", "place"}).empty()))
            return;
        std::optional<geo::Box> box;
        for (const auto& run : m_sheet->runsOf(outline->nodes)) {
            for (const auto point : run)
                box = including(box.value_or(geo::Box{point, point}), point);
        }
        if (box)
            add(tags, box->centre());
    }

    QString cityName() const
    {
        if (!m_cities.empty())
            return m_cities.begin()->second;
        if (!m_mentions.empty())
            return std::ranges::max_element(m_mentions, {}, [](const auto& entry) { return entry.second; })
                ->first;
        return m_towns.empty() ? QString() : m_towns.begin()->second;
    }

private:
    /// Every shop in a building repeats its address, but so may a like-named street in another district.
    void addAddress(const geo::Address& address)
    {
        auto& known = m_addresses[{address.street, address.number}];
        if (std::ranges::any_of(known,
                                [&](geo::Point point) { return distance(point, address.point) < 800_m; }))
            return;
        known.push_back(address.point);
        m_map->addresses.push_back(address);
    }

    void addEatery(const Tags& tags, const QString& name, const geo::Address& address)
    {
        // Many are mapped twice, as a point and as their building.
        const auto isSame = [&](const geo::Eatery& other) {
            return other.name == name && distance(other.point, address.point) < 30_m;
        };
        if (std::ranges::any_of(m_map->eateries, isSame))
            return;
        auto cuisine = firstListed(tags.text({"cuisine"})).toLower().replace(u'_', u' ');
        if (cuisine.isEmpty() && tags["amenity"] == "cafe")
            cuisine = QStringLiteral("coffee shop");
        m_map->eateries.push_back({
            .name = name,
            .cuisine = cuisine,
            .address =
                address.street.isEmpty() ? QString() : (address.number + u' ' + address.street).trimmed(),
            .phone = firstListed(tags.text({"phone", "contact:phone"})),
            .openingHours = tags.text({"opening_hours"}),
            .point = address.point,
        });
    }

    void addSettlement(const Tags& tags, const QString& name, geo::Point point)
    {
        if (tags["place"] == "city")
            m_cities.emplace(distance(point, {}), name);
        if (tags.is("place", {"town", "village"}))
            m_towns.emplace(distance(point, {}), name);
        if (tags.is("place", {"borough", "suburb", "quarter", "neighbourhood", "town", "village"}) &&
            m_districts.insert(name).second)
            m_map->districts.push_back({name, point});
    }

    const Sheet* m_sheet;
    geo::StreetMap* m_map;
    std::map<std::pair<QString, QString>, std::vector<geo::Point>> m_addresses;
    std::set<QString> m_districts;
    std::map<QString, int> m_mentions;
    /// By distance from the middle of the map.
    std::map<Metres, QString> m_cities;
    std::map<Metres, QString> m_towns;
};

} // namespace

void addPlaces(const Sheet& sheet, geo::StreetMap& map)
{
    const auto& extract = sheet.extract();
    Gazetteer gazetteer(sheet, map);
    for (const auto& node : extract.taggedNodes)
        gazetteer.add(node.tags, sheet.projection().toPlane(node.location));
    for (const auto& way : extract.ways)
        gazetteer.add(way.tags, &way);
    for (const auto& multipolygon : extract.multipolygons)
        gazetteer.add(multipolygon.tags,
                      multipolygon.ways.empty() ? nullptr : extract.way(multipolygon.ways.front()));
    map.name = gazetteer.cityName();
}

} // namespace tiffin::formats::osm
