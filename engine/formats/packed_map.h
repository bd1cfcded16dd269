#pragma once

#include "core/result.h"
#include "geo/street_map.h"

namespace tiffin::formats {

/// A street map as a workspace stores it and a server sends it: compressed, with its format's version and a
/// checksum. Places are kept to the centimetre.
QByteArray packMap(const geo::StreetMap& map);

/// Bytes that are cut short, altered or of a later format give ErrorCode::BadFile.
Result<geo::StreetMap> unpackMap(const QByteArray& packed);

} // namespace tiffin::formats
