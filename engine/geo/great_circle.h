#pragma once

#include "geo/plane.h"

#include <numbers>

namespace tiffin::geo {

/// On a sphere of the Earth's mean radius, so it is good at any distance.
inline Metres greatCircle(GeoPoint from, GeoPoint to)
{
    constexpr double meanRadius = 6'371'008.8;
    constexpr double radians = std::numbers::pi / 180;
    const auto haversine = [](double degrees) { return std::pow(std::sin(degrees * radians / 2), 2); };
    const double share = haversine(to.lat - from.lat) + std::cos(from.lat * radians) *
                                                            std::cos(to.lat * radians) *
                                                            haversine(to.lon - from.lon);
    return {2 * meanRadius * std::asin(std::sqrt(std::min(share, 1.0)))};
}

} // namespace tiffin::geo
