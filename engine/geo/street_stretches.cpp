#include "geo/street_stretches.h"

#include <span>

namespace tiffin::geo {
namespace {

std::vector<Point> lineThrough(const StreetMap& map, std::span<const std::uint32_t> nodes)
{
    std::vector<Point> line;
    for (const auto node : nodes)
        line.push_back(map.nodes[node]);
    return line;
}

struct NearestPiece {
    Metres distance;
    /// It ends at this one of the street's nodes.
    std::size_t end = 0;
};

NearestPiece nearestPiece(const StreetMap& map, const Street& street, Point point)
{
    NearestPiece best{{std::numeric_limits<double>::infinity()}};
    for (std::size_t end = 1; end < street.nodes.size(); ++end) {
        const auto away =
            distanceToSegment(point, map.nodes[street.nodes[end - 1]], map.nodes[street.nodes[end]]);
        if (away < best.distance)
            best = {away, end};
    }
    return best;
}

/// Takes from `rest` the streets that are joined to `first` by a chain of neighbours.
template <class AreNeighbours>
StreetStretch gather(const StreetMap& map, const Street& first, std::vector<const Street*>& rest,
                     AreNeighbours areNeighbours)
{
    StreetStretch stretch{first.name, true};
    std::erase(rest, &first);
    for (std::vector<const Street*> open{&first}; !open.empty();) {
        const auto& street = *open.back();
        open.pop_back();
        stretch.lines.push_back(lineThrough(map, street.nodes));
        stretch.bridge = stretch.bridge && street.bridge;
        const auto near = std::ranges::stable_partition(rest, [&](const Street* other) {
            return !areNeighbours(street, *other) && !areNeighbours(*other, street);
        });
        open.insert(open.end(), near.begin(), near.end());
        rest.erase(near.begin(), near.end());
    }
    return stretch;
}

template <class Wanted>
std::vector<const Street*> streetsWhere(const StreetMap& map, Wanted isWanted)
{
    std::vector<const Street*> found;
    for (const auto& street : map.streets) {
        if (street.nodes.size() >= 2 && isWanted(street))
            found.push_back(&street);
    }
    return found;
}

bool endsNear(const StreetMap& map, const Street& street, const Street& other, Metres reach)
{
    return std::min(nearestPiece(map, other, map.nodes[street.nodes.front()]).distance,
                    nearestPiece(map, other, map.nodes[street.nodes.back()]).distance) <= reach;
}

StreetStretch wholeBridge(const StreetMap& map, const Street& span, Point point)
{
    // An elevated road is a bridge for miles.
    constexpr auto farthest = 600_m;
    auto spans = streetsWhere(map, [&](const Street& street) {
        return street.bridge && nearestPiece(map, street, point).distance < farthest;
    });
    return gather(map, span, spans,
                  [&](const Street& one, const Street& other) { return endsNear(map, one, other, 25_m); });
}

StreetStretch betweenJunctions(const StreetMap& map, const Street& street, std::size_t end)
{
    std::vector<bool> isJunction(map.nodes.size());
    for (const auto& other : map.streets) {
        // Drives and footpaths would cut a block into scraps.
        if (&other == &street || other.rank > std::max(street.rank, RoadRank::Residential))
            continue;
        for (const auto node : other.nodes)
            isJunction[node] = true;
    }
    auto first = end - 1;
    while (first > 0 && !isJunction[street.nodes[first]])
        --first;
    while (end + 1 < street.nodes.size() && !isJunction[street.nodes[end]])
        ++end;
    return {street.name, false, {lineThrough(map, std::span(street.nodes).subspan(first, end - first + 1))}};
}

} // namespace

Metres StreetStretch::length() const
{
    Metres length;
    for (const auto& line : lines) {
        for (std::size_t index = 1; index < line.size(); ++index)
            length.value += distance(line[index - 1], line[index]).value;
    }
    return length;
}

std::vector<StreetStretch> streetsNamed(const StreetMap& map, const QString& name)
{
    auto rest = streetsWhere(map, [&](const Street& street) { return street.name == name; });
    std::vector<StreetStretch> namesakes;
    while (!rest.empty())
        namesakes.push_back(gather(map, *rest.front(), rest, [&](const Street& one, const Street& other) {
            return endsNear(map, one, other, 250_m);
        }));
    std::ranges::stable_sort(namesakes, std::greater(), &StreetStretch::length);
    return namesakes;
}

std::optional<StreetStretch> stretchAt(const StreetMap& map, Point point, Metres within)
{
    const Street* nearest = nullptr;
    NearestPiece best{within};
    for (const auto& street : map.streets) {
        auto piece = nearestPiece(map, street, point);
        // Beside a street runs its pavement, which is seldom what was meant.
        piece.distance.value += street.rank > RoadRank::Residential ? within.value / 2 : 0;
        if (piece.distance < best.distance) {
            best = piece;
            nearest = &street;
        }
    }
    if (!nearest)
        return std::nullopt;
    return nearest->bridge ? wholeBridge(map, *nearest, point) : betweenJunctions(map, *nearest, best.end);
}

} // namespace tiffin::geo
