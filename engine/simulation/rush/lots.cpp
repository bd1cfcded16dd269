#include "simulation/rush/lots.h"

#include "simulation/bearing.h"

#include <map>

namespace tiffin::simulation {
namespace {

bool covers(const geo::Area& area, geo::Point point)
{
    bool inside = false;
    for (const auto& ring : area.rings) {
        for (std::size_t index = 0, before = ring.size() - 1; index < ring.size(); before = index++) {
            const auto a = ring[before];
            const auto b = ring[index];
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
                inside = !inside;
        }
    }
    return inside;
}

/// Odd numbers are on the left. `number` is the last one that a street of this name has used.
void addLots(std::vector<geo::Address>& lots, const geo::StreetMap& map, const geo::Street& street,
             Metres spacing, int& number)
{
    constexpr double setBack = 14;
    double untilNext = std::min(spacing.value / 2, 25.0);
    for (std::size_t index = 1; index < street.nodes.size(); ++index) {
        const auto from = map.nodes[street.nodes[index - 1]];
        const auto to = map.nodes[street.nodes[index]];
        const double length = geo::distance(from, to).value;
        while (untilNext < length) {
            number = number % 2000 + 3;
            const auto ahead = directionOf(from, to);
            const auto point =
                from + ahead * untilNext + leftOf(ahead) * (number % 2 == 1 ? setBack : -setBack);
            if (map.bounds.contains(point))
                lots.push_back({street.name, QString::number(number), point});
            untilNext += spacing.value;
        }
        untilNext -= length;
    }
}

template <class Suits>
std::vector<geo::Address> lotsWhere(const geo::StreetMap& map, Metres spacing, Suits suits)
{
    std::vector<geo::Address> lots;
    std::map<QString, int> numbers;
    for (const auto& street : map.streets) {
        if (street.motors && street.rank != geo::RoadRank::Motorway && !street.bridge && suits(street))
            addLots(lots, map, street, spacing, numbers[street.name]);
    }
    return lots;
}

} // namespace

BuildingLand::BuildingLand(const geo::StreetMap& map, const geo::RoadGraph& graph)
    : m_map(map), m_graph(graph)
{
    for (const auto& area : map.areas) {
        if (area.kind == geo::AreaKind::Building)
            continue;
        std::optional<geo::Box> box;
        for (const auto& ring : area.rings) {
            for (const auto point : ring)
                box = geo::including(box.value_or(geo::Box{point, point}), point);
        }
        if (box)
            m_openSpaces.emplace_back(*box, &area);
    }
}

bool BuildingLand::isReached(geo::Point point) const
{
    return m_map.bounds.contains(point) && m_graph.reaches(point);
}

bool BuildingLand::isFree(geo::Point point) const
{
    return isReached(point) && std::ranges::none_of(m_openSpaces, [point](const auto& space) {
               return space.first.contains(point) && covers(*space.second, point);
           });
}

std::vector<geo::Address> BuildingLand::lotsAlong(geo::RoadRank largest, geo::RoadRank smallest,
                                                  Metres spacing) const
{
    constexpr int enough = 60;
    auto lots = lotsWhere(m_map, spacing, [&](const geo::Street& street) {
        return street.rank >= largest && street.rank <= smallest && !street.name.isEmpty();
    });
    int free = 0;
    for (const auto& lot : lots) {
        if (isFree(lot.point) && ++free == enough)
            return lots;
    }
    return lotsWhere(m_map, 25_m, [](const geo::Street&) { return true; });
}

AddressBook::AddressBook(std::vector<geo::Address> addresses, Check usable)
    : m_addresses(std::move(addresses)), m_usable(std::move(usable))
{
    std::vector<geo::Point> points(m_addresses.size());
    std::ranges::transform(m_addresses, points.begin(), &geo::Address::point);
    m_index = geo::PointIndex(points);
}

bool AddressBook::hasAny() const
{
    return std::ranges::any_of(m_addresses, m_usable, &geo::Address::point);
}

const geo::Address& AddressBook::any(Random& random) const
{
    return nearestTo(random.pick(m_addresses).point);
}

std::vector<const geo::Address*> AddressBook::nearestTo(geo::Point point, std::size_t count) const
{
    const auto isUsable = [this](std::uint32_t index) { return m_usable(m_addresses[index].point); };
    std::vector<const geo::Address*> found;
    for (const auto index : m_index.nearest(point, count, geo::PointIndex::anywhere, isUsable))
        found.push_back(&m_addresses[index]);
    return found;
}

const geo::Address& AddressBook::around(geo::Point centre, Metres distance, Random& random) const
{
    // Taking the nearest address to any spot would crowd the map's edges and the river's banks.
    constexpr auto closeEnough = 150_m;
    for (int tries = 0; tries < 80; ++tries) {
        const auto spot = centre + towards(random.between(0, fullTurn)) * distance.value;
        const auto near = m_index.nearest(spot, 6, closeEnough);
        if (!near.empty()) {
            if (const auto& address = m_addresses[random.pick(near)]; m_usable(address.point))
                return address;
        }
        distance.value *= 0.96;
    }
    return any(random);
}

QString addressLine(const geo::Address& address)
{
    return (address.number + u' ' + address.street).trimmed();
}

} // namespace tiffin::simulation
