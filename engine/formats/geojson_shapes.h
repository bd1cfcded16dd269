#pragma once

#include "geo/outline.h"

#include <QJsonObject>

namespace tiffin::formats {

/// The rings of a GeoJSON geometry, checked. None for one that has no polygons.
Result<geo::Rings> readShape(const QJsonObject& geometry, std::optional<GeoPoint> near);
/// A Polygon or a MultiPolygon, with outer rings anticlockwise and holes clockwise.
QJsonObject writeShape(const geo::Rings& rings);

} // namespace tiffin::formats
