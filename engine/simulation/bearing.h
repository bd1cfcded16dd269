#pragma once

#include "geo/plane.h"

#include <numbers>

namespace tiffin::simulation {

inline constexpr double fullTurn = 2 * std::numbers::pi;

/// The unit vector at so many radians anticlockwise from east.
inline geo::Point towards(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

inline geo::Point leftOf(geo::Point direction)
{
    return {-direction.y, direction.x};
}

inline double dot(geo::Point a, geo::Point b)
{
    return a.x * b.x + a.y * b.y;
}

/// The unit vector between two points that differ.
inline geo::Point directionOf(geo::Point from, geo::Point to)
{
    return (to - from) * (1 / geo::distance(from, to).value);
}

/// Degrees clockwise from north, as a phone reports them.
inline float headingOf(geo::Point from, geo::Point to)
{
    const double degrees = std::atan2(to.x - from.x, to.y - from.y) * 360 / fullTurn;
    return static_cast<float>(degrees < 0 ? degrees + 360 : degrees);
}

} // namespace tiffin::simulation
