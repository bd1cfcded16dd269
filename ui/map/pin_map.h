#pragma once

#include "ui/map/base_layer.h"
#include "ui/map/controls.h"
#include "ui/map/navigator.h"

#include <QWidget>

#include <memory>

namespace tiffin {
class Client;
}

namespace tiffin::geo {
struct StreetMap;
}

namespace tiffin::ui {

/// A small map on which one pin is dropped by a click, dragged, or moved with the arrow keys.
class PinMap : public QWidget {
    Q_OBJECT

public:
    explicit PinMap(Client& client, QWidget* parent = nullptr);
    ~PinMap() override;

    /// Brings it into view. Does not emit `pinMoved`.
    void setPin(std::optional<GeoPoint> pin);
    /// A restaurant that is kept in view with the pin.
    void setLandmark(std::optional<GeoPoint> landmark);
    /// False in a city with neither a street map nor a restaurant, where nothing says where the map is.
    bool isAnchored() const;
    QPoint positionOf(GeoPoint location) const;

    QSize sizeHint() const override { return {360, 190}; }

signals:
    void pinMoved(tiffin::GeoPoint pin);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press {
        QPointF start;
        QPointF last;
        /// From the pointer to the pin's tip, if the pin is what is held.
        std::optional<QPointF> grip;
        bool dragging = false;
    };

    void chooseBase();
    void frame();
    void zoomBy(int steps);
    void dropAt(QPointF pixel);
    QPointF toScreen(GeoPoint location) const;

    Client& m_client;
    std::shared_ptr<const geo::StreetMap> m_map;
    geo::Projection m_projection;
    std::unique_ptr<map::BaseLayer> m_base;
    map::Navigator m_navigator;
    map::Controls m_controls;
    std::optional<GeoPoint> m_pin;
    std::optional<GeoPoint> m_landmark;
    std::optional<Press> m_press;
    int m_wheel = 0;
};

} // namespace tiffin::ui
