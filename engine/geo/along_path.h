#pragma once

#include "geo/travel_times.h"

namespace tiffin::geo {

/// Where a rider is after so long on a path that has points. Before the start or after the end, that end.
Point pointAlong(const Path& path, Millis elapsed);

Metres lengthOf(const Path& path);

} // namespace tiffin::geo
