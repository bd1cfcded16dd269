#pragma once

#include "core/time.h"

namespace tiffin::net {

class Site;

/// What a screen on another machine follows: `GET /v1/live`, and the street map at `GET /v1/map`. Positions
/// and estimates go out once in each `beat`.
void addLiveRoutes(Site& site, Millis beat = 1s);

} // namespace tiffin::net
