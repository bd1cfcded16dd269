#pragma once

#include "geo/street_map.h"

#include <span>

namespace tiffin::geo {

struct Neighbourhood {
    QString name;
    std::vector<Point> ring;
};

/// Divides a map into a few parts that leave no gap, each around a cluster of the restaurants. A part is
/// named after a district in it, or else by the compass. None without restaurants.
std::vector<Neighbourhood> neighbourhoodsOf(const StreetMap& map, std::span<const Point> restaurants);

} // namespace tiffin::geo
