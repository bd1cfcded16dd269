#pragma once

#include "core/location.h"

#include <QString>

#include <optional>
#include <vector>

namespace tiffin::formats {

/// A line of the system's zone.tab.
struct ZoneEntry {
    QString zone;
    /// ISO 3166.
    QString country;
    /// Of the city that the zone is named for.
    GeoPoint seat;
};

/// Empty on a system that has no such file.
const std::vector<ZoneEntry>& zoneTable();

std::optional<GeoPoint> seatOfZone(const QString& zone);

} // namespace tiffin::formats
