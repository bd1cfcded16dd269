#include "geo/road_graph.h"

#include <numeric>

namespace tiffin::geo {

namespace {

template <class Visit>
void forSquaresAlong(const Grid& grid, Point a, Point b, const Visit& visit)
{
    const auto box = including({a, a}, b);
    const double squaredHalfDiagonal = 0.51 * grid.side() * grid.side();
    for (int row = grid.row(box.min); row <= grid.row(box.max); ++row) {
        for (int column = grid.column(box.min); column <= grid.column(box.max); ++column) {
            const auto centre = grid.centre(column, row);
            const auto nearest = a + (b - a) * shareNearest(centre, a, b);
            // A square on the edge also stands for everything beyond it.
            if (grid.isOnEdge(column, row) || squaredDistance(centre, nearest) <= squaredHalfDiagonal)
                visit(grid.square(column, row));
        }
    }
}

} // namespace

void RoadGraph::indexBends()
{
    m_grid = Grid(m_bounds, 60_m, 2.5e5);
    const auto forEachPiece = [this](const auto& visit) {
        for (const auto& road : m_roads) {
            if (!road.isOpenTo(Vehicle::Bicycle) && !road.isOpenTo(Vehicle::Car))
                continue;
            for (auto bend = road.firstBend; bend + 1 < road.firstBend + road.bendCount; ++bend) {
                forSquaresAlong(m_grid, m_bends[bend].point, m_bends[bend + 1].point,
                                [&](std::size_t square) { visit(square, bend); });
            }
        }
    };
    m_firstInSquare.assign(m_grid.size() + 1, 0);
    forEachPiece([this](std::size_t square, std::uint32_t) { ++m_firstInSquare[square + 1]; });
    std::partial_sum(m_firstInSquare.begin(), m_firstInSquare.end(), m_firstInSquare.begin());
    m_bendsBySquare.resize(m_firstInSquare.back());
    auto next = m_firstInSquare;
    forEachPiece([&](std::size_t square, std::uint32_t bend) { m_bendsBySquare[next[square]++] = bend; });
}

void RoadGraph::snapInSquare(std::size_t square, Point point, Vehicle vehicle,
                             std::optional<Snap>& best) const
{
    constexpr auto onTheMotorway = 8_m;
    for (auto slot = m_firstInSquare[square]; slot < m_firstInSquare[square + 1]; ++slot) {
        const auto& a = m_bends[m_bendsBySquare[slot]];
        const auto& b = m_bends[m_bendsBySquare[slot] + 1];
        const double share = shareNearest(point, a.point, b.point);
        const auto spot = a.point + (b.point - a.point) * share;
        if (best && squaredDistance(point, spot) >= best->distance.value * best->distance.value)
            continue;
        const auto& road = m_roads[a.road];
        const auto away = distance(point, spot);
        if (road.isOpenTo(vehicle) && (road.rank != RoadRank::Motorway || away <= onTheMotorway))
            best = Snap{spot, away, a.road, std::lerp(double{a.along}, double{b.along}, share)};
    }
}

std::optional<Snap> RoadGraph::snap(Point point, Vehicle vehicle, Metres within) const
{
    if (!std::isfinite(point.x) || !std::isfinite(point.y))
        return std::nullopt;
    std::optional<Snap> best;
    for (auto radius = std::min(12_m, within);;) {
        const auto box = widened({point, point}, radius);
        const int west = m_grid.column(box.min);
        const int east = m_grid.column(box.max);
        const int south = m_grid.row(box.min);
        const int north = m_grid.row(box.max);
        for (int row = south; row <= north; ++row) {
            for (int column = west; column <= east; ++column)
                snapInSquare(m_grid.square(column, row), point, vehicle, best);
        }
        const bool sawAll =
            m_grid.square(west, south) == 0 && m_grid.square(east, north) + 1 == m_grid.size();
        if (sawAll || radius >= within || (best && best->distance <= radius))
            return best && best->distance <= within ? best : std::nullopt;
        radius = std::min(best ? best->distance : Metres{radius.value * 3}, within);
    }
}

bool RoadGraph::reaches(Point point) const
{
    constexpr auto shortWalk = 120_m;
    // Scooters and cars use the same roads.
    const auto byCar = snap(point, Vehicle::Car, shortWalk);
    return byCar && m_roads[byCar->road].rank != RoadRank::Motorway &&
           snap(point, Vehicle::Bicycle, shortWalk);
}

} // namespace tiffin::geo
