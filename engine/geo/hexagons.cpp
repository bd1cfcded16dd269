#include "geo/hexagons.h"

#include <numbers>

namespace tiffin::geo {
namespace {

constexpr double hexagonWidth = std::numbers::sqrt3 * Hexagon::radius.value;
constexpr double hexagonRowHeight = 1.5 * Hexagon::radius.value;

} // namespace

Hexagon Hexagon::at(Point point)
{
    const auto inRow = [&](int row) {
        return Hexagon{static_cast<int>(std::lround(point.x / hexagonWidth - row / 2.0)), row};
    };
    const auto south = inRow(static_cast<int>(std::floor(point.y / hexagonRowHeight)));
    const auto north = inRow(south.row + 1);
    return squaredDistance(point, south.centre()) <= squaredDistance(point, north.centre()) ? south : north;
}

Point Hexagon::centre() const
{
    return {(column + row / 2.0) * hexagonWidth, row * hexagonRowHeight};
}

std::array<Point, 6> Hexagon::corners() const
{
    constexpr double side = hexagonWidth / 2;
    constexpr double tip = radius.value;
    const auto middle = centre();
    return {middle + Point{0, tip},  middle + Point{-side, tip / 2}, middle + Point{-side, -tip / 2},
            middle + Point{0, -tip}, middle + Point{side, -tip / 2}, middle + Point{side, tip / 2}};
}

std::array<Hexagon, 6> Hexagon::neighbours() const
{
    return {{{column + 1, row},
             {column - 1, row},
             {column, row + 1},
             {column, row - 1},
             {column + 1, row - 1},
             {column - 1, row + 1}}};
}

std::vector<Point> hullOf(std::vector<Point> points)
{
    std::ranges::sort(points, {}, [](Point point) { return std::pair(point.x, point.y); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3)
        return points;
    const auto turnsLeft = [](Point a, Point b, Point c) {
        return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    };
    std::vector<Point> hull;
    for (int half = 0; half < 2; ++half) {
        const auto start = hull.size();
        for (const auto point : points) {
            while (hull.size() >= start + 2 && !turnsLeft(hull.end()[-2], hull.back(), point))
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace tiffin::geo
