#pragma once

#include "ui/map/drawing.h"

#include <QPointer>

class QKeyEvent;
class QMouseEvent;

namespace tiffin::ui {

class MapView;

/// Takes over the map's pointer while it lives, and gives the keyboard a crosshair. The map still pans and
/// zooms.
class MapTool : public map::Drawing {
    Q_OBJECT

public:
    MapTool(MapView& map, QObject* parent);

    void paintAbove(QPainter& painter, const map::Camera& camera) override;

signals:
    /// Enter was pressed, and the tool had no use for it.
    void finished();

protected:
    /// A press of the mouse. True takes hold of something, which then follows the cursor until `letGo`.
    virtual bool takeHold() { return false; }
    virtual void letGo() {}
    virtual void cursorMoved() {}
    virtual void click() = 0;
    /// The space bar.
    virtual void press() { click(); }
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void takeKey(const QKeyEvent& /*event*/) {}

    geo::Point cursor() const { return m_cursor; }
    /// The map pans to keep it in sight.
    void moveCursor(geo::Point point);
    /// On the ground, so many pixels at the present zoom.
    Metres reach(double pixels) const;

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followMouse(const QMouseEvent& event);
    bool pressKey(const QKeyEvent& event);

    QPointer<MapView> m_map;
    geo::Point m_cursor;
    std::optional<QPointF> m_pressedAt;
    bool m_holding = false;
    bool m_panning = false;
};

} // namespace tiffin::ui
