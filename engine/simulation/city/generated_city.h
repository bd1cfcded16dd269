#pragma once

#include "geo/street_map.h"

namespace tiffin::simulation {

/// An invented city of about this area, which is at least 20: a river, streets, districts, parks and
/// buildings. It has no eateries or addresses.
geo::StreetMap generateCity(double squareKilometres, std::uint64_t seed);

} // namespace tiffin::simulation
