#pragma once

#include "formats/osm_sheet.h"
#include "geo/street_map.h"

namespace tiffin::formats::osm {

/// The places of the nodes of every way that motors may use.
std::vector<GeoPoint> roadNodes(const Extract& extract);

/// Fills the map's nodes and streets.
void addStreets(const Sheet& sheet, geo::StreetMap& map);

} // namespace tiffin::formats::osm
