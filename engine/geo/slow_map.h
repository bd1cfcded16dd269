#pragma once

#include "geo/grid.h"
#include "geo/travel_times.h"

namespace tiffin::geo {

/// Slow ground on a grid, so that the planner's inner loop can ask about it.
class SlowMap {
public:
    SlowMap() = default;
    SlowMap(const Projection& projection, std::span<const SlowGround> ground);

    double at(Point point) const
    {
        return m_factors.empty() || !m_box.contains(point) ? m_everywhere : m_factors[m_grid.square(point)];
    }
    /// The mean along the straight line, roughly.
    double between(Point from, Point to) const
    {
        if (m_factors.empty())
            return m_everywhere;
        const auto step = (to - from) * (1.0 / 6);
        return (at(from + step) + at(from + step * 3) + at(from + step * 5)) / 3;
    }

private:
    double m_everywhere = 1;
    Box m_box;
    Grid m_grid;
    std::vector<float> m_factors;
};

} // namespace tiffin::geo
