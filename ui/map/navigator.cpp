#include "ui/map/navigator.h"

namespace tiffin::ui::map {

Navigator::Navigator()
{
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(220);
    m_flight.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_flight, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& share) { fly(share.toDouble()); });
}

void Navigator::setScreen(QSize size, double pixelRatio)
{
    if (size != m_camera.size() || pixelRatio != m_camera.pixelRatio())
        jumpTo({m_destination.centre(), m_destination.zoom(), size, pixelRatio});
}

void Navigator::jumpTo(const Camera& camera)
{
    m_flight.stop();
    m_camera = m_destination = confined(camera);
    emit moved();
}

void Navigator::flyTo(const Camera& camera)
{
    const auto destination = confined(camera);
    if (destination == m_destination && (isFlying() || destination == m_camera))
        return;
    m_flight.stop();
    m_departure = m_camera;
    m_destination = destination;
    m_flight.start();
}

void Navigator::drag(QPointF pixels)
{
    const bool zooming = m_camera.zoom() != m_destination.zoom();
    jumpTo((zooming ? m_destination : m_camera).dragged(pixels));
}

void Navigator::zoomBy(int steps, QPointF pivot)
{
    flyTo(m_destination.zoomedTo(allowedZoom(m_destination.zoom() + steps), pivot));
}

void Navigator::pinch(double factor, QPointF pivot)
{
    if (factor <= 0)
        return;
    m_flight.stop();
    const double zoom = allowedZoom(m_camera.zoom() + Camera::stepsPerDoubling * std::log2(factor));
    m_camera = confined(m_camera.zoomedTo(zoom, pivot));
    m_destination = confined(m_camera.zoomedTo(std::round(zoom), pivot));
    emit moved();
}

double Navigator::allowedZoom(double zoom) const
{
    const double whole = m_camera.fitting(m_extent, {}, Camera::closestZoom).zoom();
    const double farthest = std::min(std::max(0.0, whole - Camera::stepsPerDoubling), m_destination.zoom());
    return std::clamp<double>(zoom, farthest, Camera::closestZoom);
}

Camera Navigator::confined(const Camera& camera) const
{
    // The slack lets the city's edge be zoomed into from a pointer that is beyond the middle.
    const auto allowed = geo::widened(m_extent, {camera.size().height() * camera.metresPerPixel() / 3});
    return camera.centredOn({std::clamp(camera.centre().x, allowed.min.x, allowed.max.x),
                             std::clamp(camera.centre().y, allowed.min.y, allowed.max.y)});
}

void Navigator::fly(double share)
{
    // Moving the centre in step with the scale keeps the ground under a zoom's pivot still.
    const double scale = std::lerp(m_departure.metresPerPixel(), m_destination.metresPerPixel(), share);
    const double zoom =
        m_destination.zoom() + Camera::stepsPerDoubling * std::log2(m_destination.metresPerPixel() / scale);
    const auto centre = m_departure.centre() + (m_destination.centre() - m_departure.centre()) * share;
    m_camera =
        share >= 1 ? m_destination : Camera(centre, zoom, m_destination.size(), m_destination.pixelRatio());
    emit moved();
}

} // namespace tiffin::ui::map
