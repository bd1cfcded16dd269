#pragma once

#include "core/result.h"
#include "geo/street_map.h"

namespace tiffin::formats {

/// Reads an OpenStreetMap extract: PBF, or XML that is plain or packed with gzip or bzip2, whatever its name.
/// It may be unsorted or clipped. A file that cannot be used gives ErrorCode::BadFile.
Result<geo::StreetMap> readOsm(const QString& path);

} // namespace tiffin::formats
