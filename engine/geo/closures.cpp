#include "geo/road_graph.h"

#include <numeric>

namespace tiffin::geo {
namespace {

/// Wide enough for the cycle track beside a carriageway.
constexpr auto besideTheLine = 12_m;

/// Whether a straight piece of road passes a spot of a line, in about the line's direction.
bool runsAlong(Point a, Point b, Point spot, Point direction)
{
    constexpr double leastCosine = 0.9;
    const double share = shareNearest(spot, a, b);
    const auto piece = b - a;
    return share > 0 && share < 1 && distance(spot, a + piece * share) <= besideTheLine &&
           std::abs(piece.x * direction.x + piece.y * direction.y) >= leastCosine * distance(a, b).value;
}

template <class Visit>
void forSpotsAlong(const std::vector<Point>& line, const Visit& visit)
{
    constexpr double metresApart = 8;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const auto piece = line[index] - line[index - 1];
        const double length = distance({}, piece).value;
        const auto spots = static_cast<int>(std::ceil(length / metresApart));
        for (int spot = 0; spot < spots; ++spot)
            visit(line[index - 1] + piece * ((spot + 0.5) / spots), piece * (1 / length));
    }
}

float secondsToWalk(std::span<const RoadGraph::Bend> shape)
{
    double metres = 0.1;
    for (std::size_t index = 1; index < shape.size(); ++index)
        metres += distance(shape[index - 1].point, shape[index].point).value;
    return static_cast<float>(metres / walkingMetresPerSecond);
}

/// Sets of junctions that can reach one another, as they are joined up.
class Islands {
public:
    explicit Islands(std::vector<std::uint32_t> partOfJunction)
        : m_parts(std::move(partOfJunction)), m_joinedTo(m_parts.size())
    {
        std::iota(m_joinedTo.begin(), m_joinedTo.end(), 0);
    }

    bool areApart(const RoadGraph::Road& road) { return find(road.from) != find(road.to); }
    void join(const RoadGraph::Road& road) { m_joinedTo[find(road.from)] = find(road.to); }

private:
    std::uint32_t find(std::uint32_t junction)
    {
        auto part = m_parts[junction];
        while (m_joinedTo[part] != part)
            part = m_joinedTo[part] = m_joinedTo[m_joinedTo[part]];
        return part;
    }

    std::vector<std::uint32_t> m_parts;
    std::vector<std::uint32_t> m_joinedTo;
};

} // namespace

std::vector<std::uint32_t> RoadGraph::roadsAlong(std::span<const std::vector<Point>> lines) const
{
    std::vector<std::uint32_t> found;
    const auto searchAround = [&](Point spot, Point direction) {
        const auto box = widened({spot, spot}, besideTheLine);
        for (int row = m_grid.row(box.min); row <= m_grid.row(box.max); ++row) {
            const auto first = m_firstInSquare[m_grid.square(m_grid.column(box.min), row)];
            const auto last = m_firstInSquare[m_grid.square(m_grid.column(box.max), row) + 1];
            for (const auto bend : std::span(m_bendsBySquare).subspan(first, last - first)) {
                if (runsAlong(m_bends[bend].point, m_bends[bend + 1].point, spot, direction))
                    found.push_back(m_bends[bend].road);
            }
        }
    };
    for (const auto& line : lines)
        forSpotsAlong(line, searchAround);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

RoadGraph RoadGraph::withClosed(std::span<const std::uint32_t> closed) const
{
    auto diverted = *this;
    for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car})
        diverted.close(vehicle, closed);
    return diverted;
}

/// What the closure cuts off is joined up again by a spanning tree of roads that are walked: first against
/// one-way streets, and only then along the closure. A tree has no loop, so it opens no way through while
/// there is one round.
void RoadGraph::close(Vehicle vehicle, std::span<const std::uint32_t> closed)
{
    const auto kind = static_cast<std::size_t>(vehicle);
    std::vector<bool> barred(m_roads.size());
    for (const auto index : closed) {
        if (auto& road = m_roads[index]; road.isOpenTo(vehicle)) {
            barred[index] = true;
            road.forward[kind] = road.backward[kind] = secondsToWalk(shapeOf(road));
        }
    }
    link(vehicle, barred);

    Islands islands(network(vehicle).strongParts());
    std::vector<std::tuple<bool, float, std::uint32_t>> footways;
    for (std::uint32_t index = 0; index < m_roads.size(); ++index) {
        if (const auto& road = m_roads[index]; road.isOpenTo(vehicle) && islands.areApart(road))
            footways.emplace_back(barred[index], secondsToWalk(shapeOf(road)), index);
    }
    std::ranges::sort(footways);
    for (const auto& [isClosed, seconds, index] : footways) {
        if (auto& road = m_roads[index]; islands.areApart(road)) {
            islands.join(road);
            barred[index] = false;
            road.backward[kind] = std::min(road.backward[kind], seconds);
        }
    }
    link(vehicle, barred);
    m_landmarks[kind] = Landmarks(network(vehicle), m_junctions);
}

} // namespace tiffin::geo
