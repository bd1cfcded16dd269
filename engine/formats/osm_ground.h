#pragma once

#include "formats/osm_sheet.h"
#include "geo/street_map.h"

namespace tiffin::formats::osm {

/// Fills the map's areas and waterways.
void addGround(const Sheet& sheet, geo::StreetMap& map);

} // namespace tiffin::formats::osm
