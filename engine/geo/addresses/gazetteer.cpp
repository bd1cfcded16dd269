#include "geo/addresses/gazetteer.h"

#include <QHash>

#include <map>

namespace tiffin::geo::addresses {
namespace {

constexpr double kerbSpacing = 40;
/// Parts of a street are one street if they lie in squares of this side that touch.
constexpr double streetSquare = 400;
constexpr std::size_t mostWordsInName = 24;

/// All that a map has under one name, however it is capitalised or accented.
struct Namesakes {
    std::vector<Word> words;
    QString streetName;
    std::vector<Point> kerb;
    std::vector<const Address*> doors;
    std::vector<Site> places;
};

class NameCollector {
public:
    explicit NameCollector(const StreetMap& map)
    {
        for (const auto& street : map.streets)
            addStreet(street, map.nodes);
        for (const auto& door : map.addresses) {
            if (auto* named = streetCalled(door.street))
                named->doors.push_back(&door);
        }
        for (const auto& eatery : map.eateries)
            addPlace({SiteKind::Eatery, eatery.name, eatery.address, eatery.point});
        for (const auto& area : map.areas)
            addGrounds(area);
        for (const auto& district : map.districts)
            addPlace({SiteKind::District, district.name, {}, district.centre});
        addPlace({SiteKind::City, map.name, {}, map.bounds.centre()});
    }

    const std::map<Word, Namesakes>& all() const { return m_byKey; }

private:
    Namesakes* called(const QString& name)
    {
        if (const auto known = m_bySpelling.constFind(name); known != m_bySpelling.cend())
            return *known;
        const auto tokens = tokensOf(name);
        if (tokens.empty() || tokens.size() > mostWordsInName)
            return m_bySpelling[name] = nullptr;
        auto& named = m_byKey[keyOf(tokens)];
        named.words.resize(tokens.size());
        std::ranges::transform(tokens, named.words.begin(), &Token::word);
        return m_bySpelling[name] = &named;
    }

    Namesakes* streetCalled(const QString& name)
    {
        auto* named = called(name);
        if (named && named->streetName.isEmpty())
            named->streetName = name;
        return named;
    }

    void addStreet(const Street& street, const std::vector<Point>& nodes)
    {
        auto* named = street.nodes.empty() ? nullptr : streetCalled(street.name);
        if (!named)
            return;
        named->kerb.push_back(nodes[street.nodes.front()]);
        double sinceLast = 0;
        for (std::size_t index = 1; index < street.nodes.size(); ++index) {
            const auto from = nodes[street.nodes[index - 1]];
            const auto to = nodes[street.nodes[index]];
            const double length = distance(from, to).value;
            for (sinceLast += length; sinceLast >= kerbSpacing;) {
                sinceLast -= kerbSpacing;
                named->kerb.push_back(to + (from - to) * (sinceLast / length));
            }
        }
    }

    void addGrounds(const Area& area)
    {
        if (area.kind == AreaKind::Water || area.name.isEmpty() || area.rings.empty() ||
            area.rings.front().empty())
            return;
        Box box{area.rings.front().front(), area.rings.front().front()};
        for (const auto point : area.rings.front())
            box = including(box, point);
        addPlace({SiteKind::Grounds, area.name, {}, box.centre()});
    }

    void addPlace(Site site)
    {
        if (auto* named = called(site.name))
            named->places.push_back(std::move(site));
    }

    std::map<Word, Namesakes> m_byKey;
    QHash<QString, Namesakes*> m_bySpelling;
};

/// The points of each separate street, by their indexes.
std::vector<std::vector<std::size_t>> separateStreets(const std::vector<Point>& points)
{
    using Square = std::pair<long, long>;
    std::map<Square, std::vector<std::size_t>> squares;
    for (std::size_t index = 0; index < points.size(); ++index)
        squares[{std::lround(points[index].x / streetSquare), std::lround(points[index].y / streetSquare)}]
            .push_back(index);

    std::vector<std::vector<std::size_t>> streets;
    while (!squares.empty()) {
        auto& members = streets.emplace_back();
        for (std::vector<Square> open{squares.begin()->first}; !open.empty();) {
            const auto square = squares.extract(open.back());
            open.pop_back();
            if (!square)
                continue;
            members.insert(members.end(), square.mapped().begin(), square.mapped().end());
            for (int step = 0; step < 9; ++step)
                open.emplace_back(square.key().first + step / 3 - 1, square.key().second + step % 3 - 1);
        }
    }
    return streets;
}

Door doorOf(const Address& address, std::uint32_t site)
{
    Door door{.number = address.number, .point = address.point, .site = site};
    const auto tokens = tokensOf(address.number);
    const auto first = std::ranges::find_if(tokens, &Token::digits);
    if (first == tokens.end())
        return door;
    door.low = door.high = first->value();
    if (const auto next = first + 1;
        next != tokens.end() && next->mark == u'-' && isRange(door.low, next->value()))
        door.high = next->value();
    return door;
}

/// The member that is nearest the middle of them all, so that it lies on the street even if that bends.
Point middleOf(const std::vector<Point>& points, const std::vector<std::size_t>& members)
{
    Point sum;
    for (const auto member : members)
        sum = sum + points[member];
    const auto mean = sum * (1.0 / static_cast<double>(members.size()));
    return points[std::ranges::min(
        members, {}, [&](std::size_t member) { return squaredDistance(points[member], mean); })];
}

void addStreets(Gazetteer& gazetteer, const Namesakes& named, std::vector<Point>& kerb)
{
    auto points = named.kerb;
    for (const auto* door : named.doors)
        points.push_back(door->point);
    for (const auto& members : separateStreets(points)) {
        const auto site = static_cast<std::uint32_t>(gazetteer.sites.size());
        const auto firstDoor = static_cast<std::uint32_t>(gazetteer.doors.size());
        for (const auto member : members) {
            if (member < named.kerb.size()) {
                kerb.push_back(points[member]);
                gazetteer.kerbSites.push_back(site);
            } else {
                gazetteer.doors.push_back(doorOf(*named.doors[member - named.kerb.size()], site));
            }
        }
        const auto doors = std::span(gazetteer.doors).subspan(firstDoor);
        std::ranges::stable_sort(doors, {}, [](const Door& door) { return std::tie(door.low, door.number); });
        gazetteer.sites.push_back({SiteKind::Street,
                                   named.streetName,
                                   {},
                                   middleOf(points, members),
                                   firstDoor,
                                   static_cast<std::uint32_t>(doors.size())});
    }
}

template <class Row>
PointIndex indexOf(const std::vector<Row>& rows, Point Row::* point)
{
    std::vector<Point> points(rows.size());
    std::ranges::transform(rows, points.begin(), point);
    return PointIndex(points);
}

} // namespace

bool isRange(int low, int high)
{
    return high > low && high - low <= 20;
}

Gazetteer::Gazetteer(const StreetMap& map) : districts(map.districts), middle(map.bounds.centre())
{
    const NameCollector collected(map);
    std::vector<Word> words;
    for (const auto& [key, named] : collected.all())
        words.insert(words.end(), named.words.begin(), named.words.end());
    vocabulary = Vocabulary(std::move(words));
    namesWith.resize(vocabulary.size());
    for (std::uint32_t word = 0; word < vocabulary.size(); ++word)
        kinds.push_back(kindOf(vocabulary[word]));

    std::vector<Point> kerb;
    doors.reserve(map.addresses.size());
    for (const auto& [key, named] : collected.all()) {
        Name name{.firstSite = static_cast<std::uint32_t>(sites.size())};
        for (const auto& word : named.words) {
            name.words.push_back(*vocabulary.find(word));
            namesWith[name.words.back()].push_back(static_cast<std::uint32_t>(names.size()));
        }
        addStreets(*this, named, kerb);
        sites.insert(sites.end(), named.places.begin(), named.places.end());
        name.siteCount = static_cast<std::uint32_t>(sites.size()) - name.firstSite;
        names.push_back(std::move(name));
    }
    doorPoints = indexOf(doors, &Door::point);
    districtPoints = indexOf(districts, &District::centre);
    kerbPoints = PointIndex(kerb);
}

QString Gazetteer::districtAt(Point point) const
{
    const auto nearest = districtPoints.nearest(point, 1);
    return nearest.empty() ? QString() : districts[nearest.front()].name;
}

} // namespace tiffin::geo::addresses
