#pragma once

#include "geo/street_map.h"
#include "ui/map/scene.h"

namespace tiffin::ui::map {

/// All that there is to pan to: the mapped part and whatever is live.
geo::Box extentOf(const geo::StreetMap& map, const Scene& scene);
/// What "the whole city" shows: where the restaurants are, without a stray few, or else the mapped part.
geo::Box heartOf(const geo::StreetMap& map, const Scene& scene);

} // namespace tiffin::ui::map
