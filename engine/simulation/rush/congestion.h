#pragma once

#include "core/random.h"
#include "geo/plane.h"

namespace tiffin::simulation {

/// The true traffic. It is patchy, worst in the middle of town, and thickens through the first hour of a
/// rush.
class Congestion {
public:
    Congestion(geo::Point downtown, Random random);

    /// How many times longer riding takes than in free-flowing traffic.
    double slowdown(geo::Point point, Millis sinceStart, Vehicle vehicle) const;

private:
    geo::Point m_downtown;
    geo::Point m_phase;
};

} // namespace tiffin::simulation
