#pragma once

#include "geo/plane.h"

namespace tiffin::geo {

/// The straight line, on the plane around the first place. It is good over a city, and rough beyond.
inline Metres distanceBetween(GeoPoint from, GeoPoint to)
{
    return distance({}, Projection(from).toPlane(to));
}

} // namespace tiffin::geo
