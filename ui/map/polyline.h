#pragma once

#include "ui/map/camera.h"

#include <QPolygonF>

#include <vector>

namespace tiffin::ui::map {

double lengthOf(QPointF offset);
/// The point of the segment from `a` to `b` that is nearest to `point`.
geo::Point nearestOnSegment(geo::Point point, geo::Point a, geo::Point b);

/// A line of at least two points that can be walked along by distance.
class Polyline {
public:
    explicit Polyline(std::vector<geo::Point> points);

    std::span<const geo::Point> points() const { return m_points; }
    double length() const { return m_distances.back(); }
    /// Before the start or past the end, that end.
    geo::Point at(double metres) const;

private:
    std::vector<geo::Point> m_points;
    std::vector<double> m_distances;
};

/// The parts of a line that come within `margin` pixels of the screen, without detail under a pixel.
std::vector<QPolygonF> visibleRuns(std::span<const geo::Point> line, const Camera& camera, double margin);

} // namespace tiffin::ui::map
