#pragma once

#include "geo/plane.h"

#include <array>

namespace tiffin::geo {

/// One of the equal hexagons, pointed north, that tile a city's plane.
struct Hexagon {
    /// From the middle to a corner.
    static constexpr auto radius = 300_m;

    int column = 0;
    int row = 0;

    static Hexagon at(Point point);
    Point centre() const;
    std::array<Point, 6> corners() const;
    std::array<Hexagon, 6> neighbours() const;

    auto operator<=>(const Hexagon&) const = default;
};

/// The smallest convex ring around some points, anticlockwise.
std::vector<Point> hullOf(std::vector<Point> points);

} // namespace tiffin::geo
