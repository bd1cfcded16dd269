#include "catalog/restaurants.h"

#include "geo/globe.h"
#include "hours/opening_hours.h"
#include "imports/kinds.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct RestaurantRowText {
    Q_DECLARE_TR_FUNCTIONS(ImportedRestaurants)
};

constexpr Metres sameSpot{0.05};
constexpr auto sameDoor = 25_m;
constexpr auto sameBlock = 150_m;

struct RestaurantRow {
    Row* row;
    QString name;
    QString key;
    std::optional<GeoPoint> place;
    QString address;
    QString phone;
    QString hours;
    std::optional<Restaurant> stored;

    bool isWithin(Metres reach, GeoPoint other) const
    {
        return place && geo::distanceBetween(*place, other) <= reach;
    }
};

/// Things by name and place, so that a chain's branches are not each compared with all the others.
template <class Thing>
class Branches {
public:
    void add(const QString& key, GeoPoint place, Thing thing)
    {
        m_things.emplace(std::tuple(key, stripOf(place.lat), place.lon), thing);
    }

    /// All of the row's name that are within reach of it, among some that are not.
    std::vector<Thing> around(const RestaurantRow& read, Metres reach) const
    {
        if (!read.place)
            return {};
        const geo::Projection plane(*read.place);
        const double padded = reach.value * 1.01;
        auto least = plane.toGlobe({-padded, -padded});
        auto most = plane.toGlobe({padded, padded});
        // Across the date line, or round a pole.
        if (least.lon > most.lon || std::abs(read.place->lat) > 89)
            std::tie(least.lon, most.lon) = std::pair(-180.0, 180.0);
        std::vector<Thing> found;
        for (int strip = stripOf(least.lat); strip <= stripOf(most.lat); ++strip) {
            const auto end = m_things.upper_bound({read.key, strip, most.lon});
            for (auto entry = m_things.lower_bound({read.key, strip, least.lon}); entry != end; ++entry)
                found.push_back(entry->second);
        }
        return found;
    }

private:
    static int stripOf(double lat)
    {
        return static_cast<int>(std::floor(geo::Projection().toPlane({lat, 0}).y / sameBlock.value));
    }

    /// By name, strip of latitude, and longitude.
    std::multimap<std::tuple<QString, int, double>, Thing> m_things;
};

/// The stored restaurants, of which none is matched twice.
class StoredRestaurants {
public:
    using Fits = bool (*)(const RestaurantRow&, const Restaurant&);

    explicit StoredRestaurants(std::vector<Restaurant> all) : m_all(std::move(all)), m_taken(m_all.size())
    {
        for (std::size_t index = 0; index < m_all.size(); ++index) {
            const auto key = nameKey(m_all[index].name);
            m_byPlace.add(key, m_all[index].location, index);
            m_byAddress[{key, nameKey(m_all[index].address)}].push_back(index);
            ++m_unmatched[key];
        }
    }

    std::optional<GeoPoint> firstPlace() const
    {
        return m_all.empty() ? std::nullopt : std::optional(m_all.front().location);
    }
    bool hasUnmatched(const QString& key) const { return m_unmatched.value(key) > 0; }

    void matchNear(RestaurantRow& read, Metres reach, Fits fits)
    {
        auto near = m_byPlace.around(read, reach);
        std::erase_if(near, [&](std::size_t index) {
            return !read.isWithin(reach, m_all[index].location) || (fits && !fits(read, m_all[index]));
        });
        std::ranges::sort(near);
        matchFirst(read, near);
    }

    void matchAddress(RestaurantRow& read)
    {
        if (!read.address.isEmpty())
            matchFirst(read, m_byAddress[{read.key, nameKey(read.address)}]);
    }

private:
    void matchFirst(RestaurantRow& read, const std::vector<std::size_t>& fitting)
    {
        const auto free = std::ranges::find_if(fitting, [&](std::size_t index) { return !m_taken[index]; });
        if (free == fitting.end())
            return;
        m_taken[*free] = true;
        --m_unmatched[read.key];
        read.stored = m_all[*free];
    }

    std::vector<Restaurant> m_all;
    std::vector<bool> m_taken;
    Branches<std::size_t> m_byPlace;
    std::map<std::pair<QString, QString>, std::vector<std::size_t>> m_byAddress;
    QHash<QString, int> m_unmatched;
};

RestaurantRow readRestaurant(Row& row)
{
    row.require(Column::Name);
    RestaurantRow read{&row,
                       row.name(Column::Name),
                       nameKey(row.text(Column::Name)),
                       row.place(),
                       row.name(Column::Address),
                       row.phone().value_or(QString()),
                       row.text(Column::OpeningHours).replace(u'\n', "; ").replace(";; ", "; ")};
    row.show(Column::OpeningHours, read.hours);
    if (const auto hours = hours::OpeningHours::parse(read.hours); !hours) {
        row.warn(Column::OpeningHours,
                 RestaurantRowText::tr("The hours are not understood, so they are kept and flagged. %1")
                     .arg(hours.error().message));
    }
    return read;
}

/// The surest matches are made first, so that a branch never takes its neighbour's row.
void matchRestaurants(std::vector<RestaurantRow>& rows, StoredRestaurants& known)
{
    const auto pass = [&](const auto& match) {
        for (auto& read : rows) {
            if (!read.stored && !read.row->isBad())
                match(read);
        }
    };
    const auto passNear = [&](Metres reach, StoredRestaurants::Fits fits) {
        pass([&](RestaurantRow& read) { known.matchNear(read, reach, fits); });
    };
    passNear(sameSpot, [](const RestaurantRow& read, const Restaurant& stored) {
        return read.phone == stored.phone && read.hours == stored.openingHours &&
               read.address == stored.address;
    });
    passNear(sameSpot, nullptr);
    passNear(sameDoor, nullptr);
    pass([&](RestaurantRow& read) { known.matchAddress(read); });
    passNear(sameBlock, [](const RestaurantRow& read, const Restaurant& stored) {
        return read.address.isEmpty() || stored.address.isEmpty();
    });
}

void updateRestaurant(store::Transaction& tx, const RestaurantRow& read)
{
    auto& row = *read.row;
    const auto& stored = *read.stored;
    EditRestaurant edit{.restaurantId = stored.id,
                        .name = row.revised(Column::Name, read.name, stored.name),
                        .address = row.revised(Column::Address, read.address, stored.address),
                        .phone = row.revised(Column::Phone, read.phone, stored.phone),
                        .openingHours = row.revised(Column::OpeningHours, read.hours,
                                                    QString(stored.openingHours).replace(u'\n', "; "))};
    // A pin that was put right by hand stays, unless the row gives coordinates or another address.
    const bool placed = !row.text(Column::Lat).isEmpty() || nameKey(read.address) != nameKey(stored.address);
    if (placed && read.place && !read.isWithin(sameSpot, stored.location))
        edit.location = read.place;
    row.show(Column::Lat, writeDegrees(edit.location.value_or(stored.location).lat));
    row.show(Column::Lon, writeDegrees(edit.location.value_or(stored.location).lon));
    if (edit.name || edit.address || edit.phone || edit.openingHours || edit.location)
        row.settle(RowOutcome::Changed, catalog::editRestaurant(tx, edit));
    else
        row.settle(RowOutcome::Unchanged);
}

} // namespace

void importRestaurants(Import& import)
{
    StoredRestaurants known(import.tx.select<Restaurant>("gone = 0 ORDER BY id"));
    auto usual = import.table.centre ? import.table.centre : known.firstPlace();
    std::vector<RestaurantRow> rows;
    std::ranges::transform(import.rows, std::back_inserter(rows), readRestaurant);
    matchRestaurants(rows, known);

    Branches<const RestaurantRow*> written;
    for (auto& read : rows) {
        if (!read.stored)
            continue;
        updateRestaurant(import.tx, read);
        read.place = read.place.value_or(read.stored->location);
        written.add(read.key, *read.place, &read);
    }
    for (const auto& read : rows) {
        auto& row = *read.row;
        if (!read.stored && !read.place)
            row.missPlace();
        else if (!read.stored && usual)
            row.checkNear(*read.place, *usual);
        if (read.stored || row.isBad())
            continue;
        const auto near = written.around(read, sameDoor);
        const auto twin = std::ranges::find_if(
            near, [&](const RestaurantRow* other) { return read.isWithin(sameDoor, *other->place); });
        if (twin != near.end()) {
            row.repeat(*(*twin)->row,
                       RestaurantRowText::tr(
                           "Line %1 has the same name and place, and other details. Keep one of the two."));
            continue;
        }
        if (known.hasUnmatched(read.key)) {
            row.warn(Column::Name,
                     RestaurantRowText::tr("There is a %1 somewhere else, so this one is added as another "
                                           "branch. If it has moved, edit it instead.")
                         .arg(read.name));
        }
        written.add(read.key, *read.place, &read);
        usual = usual.value_or(*read.place);
        row.settle(RowOutcome::Added, catalog::addRestaurant(import.tx, {.name = read.name,
                                                                         .location = *read.place,
                                                                         .address = read.address,
                                                                         .phone = read.phone,
                                                                         .openingHours = read.hours}));
    }
}

} // namespace tiffin::imports
