#pragma once

#include "formats/osm.h"

#include <QStringList>

namespace tiffin::formats {

/// Largest first.
enum class SettlementKind : std::uint8_t { City, Town, Suburb, Village };

struct Settlement {
    QString name;
    SettlementKind kind = SettlementKind::City;
    /// Zero if unknown.
    int population = 0;
    GeoPoint location;
    /// The search keys of its name, and of a city's or a town's names in other languages.
    QStringList keys;
};

/// What a quick look at an extract tells, so that an area can be chosen without knowing coordinates.
struct OsmSurvey {
    /// By kind, and then by population.
    std::vector<Settlement> settlements;
    /// Whether it covers no more than one city, and so can be read whole.
    bool isCitySized = true;
    /// Where the most is mapped.
    GeoPoint busiest;

    /// The settlements of that name, whatever its case and accents, largest first.
    std::vector<const Settlement*> named(const QString& name) const;
    /// The city or town nearest to a smaller place, which tells namesakes apart. Null if none is near.
    const Settlement* landmarkOf(const Settlement& place) const;
};

/// It reads only the nodes, in little memory.
Result<OsmSurvey> surveyOsm(const QString& path, const Progress& progress = {});

} // namespace tiffin::formats
