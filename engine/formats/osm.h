#pragma once

#include "core/progress.h"
#include "core/result.h"
#include "geo/street_map.h"

namespace tiffin::formats {

/// The square that reaches `radius` north, south, east and west of a centre.
struct MapArea {
    static constexpr Metres usualRadius = 8000_m;
    static constexpr Metres largestRadius = 30'000_m;

    GeoPoint centre;
    Metres radius = usualRadius;

    bool operator==(const MapArea&) const = default;
};

/// Reads an OpenStreetMap extract: PBF, or XML that is plain or packed with gzip or bzip2, whatever its name.
/// It may be unsorted or clipped. A file that cannot be used gives ErrorCode::BadFile.
///
/// With an area, the memory that it takes depends on the area and not on the file.
Result<geo::StreetMap> readOsm(const QString& path, const std::optional<MapArea>& area = {},
                               const Progress& progress = {});

} // namespace tiffin::formats
