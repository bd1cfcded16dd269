#pragma once

#include "client/live_view.h"
#include "geo/street_map.h"

namespace tiffin {

/// Judges a map that a city is about to be given. It is refused if it has none of the city's restaurants.
/// Otherwise the value warns of those that it lacks, or is empty.
Result<QString> checkCoverage(const geo::StreetMap& map, const LiveView& view);

} // namespace tiffin
