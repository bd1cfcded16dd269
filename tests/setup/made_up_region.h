#pragma once

#include "client/workspace_plan.h"
#include "tests/geo/osm_sketch.h"

namespace tiffin::test {

/// Two towns of one map, 90 km apart.
inline constexpr geo::Point millbrook{0, 0};
inline constexpr geo::Point oesterby{90'000, 0};

/// A town of 1.2 km with a pond, doors on Mill Lane, and three eateries: Spice Route, which never closes,
/// Noodle Bar, whose hours and phone are nonsense, and Corner Café, which gives none.
void drawTown(OsmSketch& sketch, geo::Point middle, const QString& placeTags);
void drawMillbrook(OsmSketch& sketch);
void drawRegion(OsmSketch& sketch);

/// Where a point of a sketch is on the globe.
GeoPoint onSketch(geo::Point point);
std::shared_ptr<const geo::StreetMap> millbrookMap();
/// With no map.
WorkspacePlan millbrookPlan(const QString& database);

} // namespace tiffin::test
