#pragma once

#include "formats/osm_sheet.h"
#include "geo/street_map.h"

namespace tiffin::formats::osm {

/// Fills the map's eateries, addresses and districts, and its name if the extract tells it.
void addPlaces(const Sheet& sheet, geo::StreetMap& map);

} // namespace tiffin::formats::osm
