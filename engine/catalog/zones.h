#pragma once

#include "protocol/zones.h"
#include "store/handlers.h"

namespace tiffin::catalog {

/// The commands and queries of protocol/zones.h.
void addZoneHandlers(store::Handlers& handlers);

Result<ImportZones::Outcome> importZones(store::Transaction& tx, const ImportZones& command);
Result<Zone> lockZone(store::Transaction& tx, ZoneId id);
/// Keeps the box by which `zonesAround` finds a zone that has just been written.
void writeBounds(store::Transaction& tx, const Zone& zone);
/// The smallest first, and the oldest of equal ones.
std::vector<Zone> zonesAround(store::Transaction& tx, GeoPoint point);
/// The ids of the zones whose stored bounds are not those of their outlines.
std::vector<std::int64_t> misboundedZones(store::Transaction& tx);

} // namespace tiffin::catalog
