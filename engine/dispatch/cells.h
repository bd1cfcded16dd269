#pragma once

#include "dispatch/stops.h"
#include "geo/plane.h"

namespace tiffin::dispatch {

/// Something on the map, and how much work it brings.
struct Located {
    geo::Point point;
    Index index = 0;
    int work = 1;
};

/// Halves the map until no cell has more than `mostWork`, and gives each cell's indexes in rising order. The
/// cuts are at right angles to each other, and turned by `angle`.
std::vector<std::vector<Index>> splitIntoCells(std::vector<Located> items, int mostWork, double angle = 0);

} // namespace tiffin::dispatch
