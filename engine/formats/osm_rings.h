#pragma once

#include "formats/osm_sheet.h"

namespace tiffin::formats::osm {

/// The outlines that some ways form, in whatever order and direction they come. Where clipping has taken part
/// of one away, it is closed along the edge of the map.
std::vector<Line> ringsOf(const Sheet& sheet, std::span<const Way* const> ways);

/// The outlines of the sea and its islands within the map, from coastlines that have the land on their left.
std::vector<Line> seaOf(const Sheet& sheet, std::span<const Way* const> coastlines);

} // namespace tiffin::formats::osm
