#pragma once

// For this folder's sources alone, since it brings in libosmium.

#include "formats/osm_extract.h"

#include <osmium/io/header.hpp>
#include <osmium/memory/buffer.hpp>
#include <osmium/osm.hpp>

namespace tiffin::formats::osm {

/// One reading of a file from its start.
struct Pass {
    osmium::osm_entity_bits::type kinds;
    /// What `progress` is told is going on.
    QString step;
    Progress progress;
    /// Gets the objects a few thousand at a time, and returns false once it has had enough.
    std::function<bool(const osmium::io::Header&, const osmium::memory::Buffer&)> visit;
};

/// A file that cannot be used gives ErrorCode::BadFile, in a sentence that names it.
Result<> runPass(const QString& path, const Pass& pass);

inline GeoPoint geoPointOf(osmium::Location location)
{
    return {location.lat(), location.lon()};
}

} // namespace tiffin::formats::osm
