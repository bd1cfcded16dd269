#pragma once

#include "ui/map/camera.h"

#include <QObject>
#include <QVariantAnimation>

namespace tiffin::ui::map {

/// Moves the camera, at once or in a short flight, and keeps it near the city.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator();

    const Camera& camera() const { return m_camera; }
    /// Where the camera will rest.
    const Camera& destination() const { return m_destination; }
    bool isFlying() const { return m_flight.state() == QAbstractAnimation::Running; }

    void setScreen(QSize size, double pixelRatio);
    /// The middle of the view stays within this, and zooming out stops a little past where it all shows.
    void setExtent(const geo::Box& extent) { m_extent = extent; }

    void jumpTo(const Camera& camera);
    void flyTo(const Camera& camera);
    void drag(QPointF pixels);
    void zoomBy(int steps, QPointF pivot);
    /// Follows the fingers between whole zooms, until `zoomBy` settles it.
    void pinch(double factor, QPointF pivot);

signals:
    void moved();

private:
    double allowedZoom(double zoom) const;
    Camera confined(const Camera& camera) const;
    void fly(double share);

    geo::Box m_extent;
    Camera m_camera;
    Camera m_departure;
    Camera m_destination;
    QVariantAnimation m_flight;
};

} // namespace tiffin::ui::map
