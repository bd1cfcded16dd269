#pragma once

#include "geo/plane.h"

#include <limits>
#include <span>

namespace tiffin::geo {

/// The spot of a line of points that is nearest to some other point.
struct LineSpot {
    Point point;
    Metres away{std::numeric_limits<double>::infinity()};
    /// The index of the line's next point after the spot.
    std::size_t ahead = 0;
};

/// Infinitely far away if the line has fewer than two points.
inline LineSpot spotOn(std::span<const Point> line, Point point)
{
    LineSpot best;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const auto run = line[index] - line[index - 1];
        const auto offset = point - line[index - 1];
        const double squared = squaredDistance(run, {});
        const double share = squared > 0 ? (offset.x * run.x + offset.y * run.y) / squared : 0;
        const auto spot = line[index - 1] + run * std::clamp(share, 0.0, 1.0);
        if (const auto away = distance(point, spot); away < best.away)
            best = {spot, away, index};
    }
    return best;
}

} // namespace tiffin::geo
