#pragma once

#include "geo/plane.h"

#include <QMargins>
#include <QRectF>

#include <span>

namespace tiffin::ui::map {

/// The smallest box around some points, of which there is at least one.
geo::Box boxAround(std::span<const geo::Point> points);
bool overlap(const geo::Box& a, const geo::Box& b);

/// Which part of the city's plane a widget shows. North is up.
///
/// At rest the zoom is a whole number, so that tiles are copied pixel for pixel and their type stays sharp.
class Camera {
public:
    static constexpr int stepsPerDoubling = 4;
    static constexpr int closestZoom = 39;

    static double metresPerPixelAt(double zoom) { return 256 * std::exp2(-zoom / stepsPerDoubling); }

    Camera() : Camera({}, 0, {}, 1) {}
    Camera(geo::Point centre, double zoom, QSize size, double pixelRatio);

    geo::Point centre() const { return m_centre; }
    double zoom() const { return m_zoom; }
    QSize size() const { return m_size; }
    QRectF frame() const { return {QPointF(), m_size}; }
    double pixelRatio() const { return m_pixelRatio; }
    double metresPerPixel() const { return 1 / m_pixelsPerMetre; }
    /// The widget's top left corner, in pixels from the plane's origin. It lies on a device pixel.
    QPointF corner() const { return m_corner; }

    QPointF toScreen(geo::Point point) const
    {
        return {point.x * m_pixelsPerMetre - m_corner.x(), -point.y * m_pixelsPerMetre - m_corner.y()};
    }
    geo::Point toPlane(QPointF pixel) const;
    geo::Box toPlane(const QRectF& pixels) const;

    Camera centredOn(geo::Point centre) const { return {centre, m_zoom, m_size, m_pixelRatio}; }
    /// With the ground moved by so many pixels.
    Camera dragged(QPointF pixels) const;
    /// With the ground under `pivot` kept in place.
    Camera zoomedTo(double zoom, QPointF pivot) const;
    /// At the closest whole zoom, up to `closest`, that shows the box inside the margins.
    Camera fitting(const geo::Box& box, QMargins margins, int closest) const;

    /// Moved to show as little as it can outside `ground`, while `kept` stays inside the margins.
    Camera leaningInto(const geo::Box& ground, const geo::Box& kept, QMargins margins) const;

    bool operator==(const Camera&) const = default;

private:
    geo::Point m_centre;
    double m_zoom;
    QSize m_size;
    double m_pixelRatio;
    double m_pixelsPerMetre;
    QPointF m_corner;
};

} // namespace tiffin::ui::map
