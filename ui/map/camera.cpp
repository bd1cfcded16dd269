#include "ui/map/camera.h"

namespace tiffin::ui::map {

geo::Box boxAround(std::span<const geo::Point> points)
{
    geo::Box box{points.front(), points.front()};
    for (const auto point : points)
        box = geo::including(box, point);
    return box;
}

bool overlap(const geo::Box& a, const geo::Box& b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

Camera::Camera(geo::Point centre, double zoom, QSize size, double pixelRatio)
    : m_centre(centre),
      m_zoom(zoom),
      m_size(size),
      m_pixelRatio(pixelRatio),
      m_pixelsPerMetre(1 / metresPerPixelAt(zoom))
{
    const auto corner = (QPointF(centre.x, -centre.y) * m_pixelsPerMetre - frame().center()) * pixelRatio;
    m_corner = QPointF(std::round(corner.x()), std::round(corner.y())) / pixelRatio;
}

geo::Point Camera::toPlane(QPointF pixel) const
{
    return geo::Point{pixel.x() + m_corner.x(), -pixel.y() - m_corner.y()} * metresPerPixel();
}

geo::Box Camera::toPlane(const QRectF& pixels) const
{
    return {toPlane(pixels.bottomLeft()), toPlane(pixels.topRight())};
}

Camera Camera::dragged(QPointF pixels) const
{
    return centredOn(m_centre + geo::Point{-pixels.x(), pixels.y()} * metresPerPixel());
}

Camera Camera::zoomedTo(double zoom, QPointF pivot) const
{
    const auto offset = pivot - frame().center();
    const double change = metresPerPixel() - metresPerPixelAt(zoom);
    return {m_centre + geo::Point{offset.x(), -offset.y()} * change, zoom, m_size, m_pixelRatio};
}

Camera Camera::fitting(const geo::Box& box, QMargins margins, int closest) const
{
    const auto room = frame().marginsRemoved(margins);
    const double needed =
        std::max(box.width() / std::max(room.width(), 1.0), box.height() / std::max(room.height(), 1.0));
    int zoom = closest;
    while (zoom > 0 && metresPerPixelAt(zoom) < needed)
        --zoom;
    return Camera(box.centre(), zoom, m_size, m_pixelRatio).dragged(room.center() - frame().center());
}

Camera Camera::leaningInto(const geo::Box& ground, const geo::Box& kept, QMargins margins) const
{
    const auto shown = toPlane(frame());
    const auto room = toPlane(frame().marginsRemoved(margins));
    const auto shift = [&](double geo::Point::* axis) {
        const double low = ground.min.*axis - shown.min.*axis;
        const double high = ground.max.*axis - shown.max.*axis;
        const double wanted = std::clamp(0.0, std::min(low, high), std::max(low, high));
        const double least = kept.max.*axis - room.max.*axis;
        const double most = kept.min.*axis - room.min.*axis;
        return least <= most ? std::clamp(wanted, least, most) : 0;
    };
    return centredOn(m_centre + geo::Point{shift(&geo::Point::x), shift(&geo::Point::y)});
}

} // namespace tiffin::ui::map
