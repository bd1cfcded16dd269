#pragma once

#include "protocol/zones.h"

#include <QStringList>

#include <span>

namespace tiffin::formats {

/// What a file of zones is read against.
struct ZoneSetting {
    Currency currency;
    /// Somewhere in the city, if that is known.
    std::optional<GeoPoint> near;
    /// For the zones that the file does not name.
    QString spareName;
};

struct ZoneFile {
    std::vector<ZoneDraft> zones;
    /// Sentences about what was left out.
    QStringList notes;
};

/// One zone for each feature that has polygons. Any fault refuses the whole file, and names the feature.
Result<ZoneFile> readGeoJson(const QByteArray& bytes, const ZoneSetting& setting);
/// The same for a file, whose name is the spare one.
Result<ZoneFile> readGeoJsonFile(const QString& path, ZoneSetting setting);
/// A feature collection as RFC 7946 has it, which `readGeoJson` reads back the same.
QByteArray writeGeoJson(std::span<const ZoneDraft> zones, Currency currency);

} // namespace tiffin::formats
