#pragma once

#include "core/random.h"
#include "geo/street_map.h"

namespace tiffin::test {

/// Adds a street through these points, which meets the others wherever they share one.
geo::Street& addStreet(geo::StreetMap& map, const std::vector<geo::Point>& points,
                       geo::RoadRank rank = geo::RoadRank::Residential);

/// A square of two-way side streets, 100 m apart, with its south-west corner at the origin.
geo::StreetMap chessboardTown(int blocksASide);

/// The same, but crooked, of every rank, with many one-way streets and with gaps that cut some parts off.
geo::StreetMap tangledTown(int blocksASide, Random& random);

geo::Point pointIn(const geo::Box& box, Random& random);

} // namespace tiffin::test
