#pragma once

#include "ui/map/marker_cursor.h"
#include "ui/map/navigator.h"
#include "ui/map/overlay.h"

#include <QTimer>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace tiffin::ui::map {

class HoverCard;

/// Turns what the user does on the map into moves of the camera, selections and drops.
class Gestures : public QObject {
    Q_OBJECT

public:
    Gestures(QWidget& map, const Client& client, Selection& selection, Navigator& navigator,
             Overlay& overlay);

    /// Whether the selection is being changed from the map itself.
    bool isSelecting() const { return m_selecting; }
    /// Whether the user has hold of the map or of an order, so that it must not move by itself.
    bool isBusy() const { return m_press || m_overlay.carry(); }
    /// Markers move under a pointer that does not, so each frame asks for this.
    void updateCard();
    void zoomAboutMiddle(int steps);

signals:
    /// The user has moved the camera.
    void steered();
    void cityAsked();
    void selectionAsked();
    void ordersDropped(const std::vector<tiffin::OrderId>& orders, tiffin::CourierId courier);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        QPointF start;
        QPointF last;
        std::optional<Subject> subject;
        bool dragging = false;
    };

    bool takePointer(QEvent* event);
    bool takeDrag(QEvent* event);
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void click(const std::optional<Subject>& subject, bool adding);
    void zoomInto(const Cluster& cluster);
    void roll(const QWheelEvent& event);
    void pinch(double factor, QPointF pivot, bool finished);
    bool pressKey(const QKeyEvent& event);
    bool isCursorKey(const QKeyEvent& event) const;
    void pressCursorKey(int key);
    void speakMarkers();
    void carry(Carry carry, QPointF pointer);
    const Marker* clusterUnderCarry() const;
    bool drop();

    QWidget& m_map;
    const Client& m_client;
    Selection& m_selection;
    Navigator& m_navigator;
    Overlay& m_overlay;
    HoverCard* m_card;
    std::optional<Press> m_press;
    std::optional<QPointF> m_pointer;
    MarkerCursor m_cursor;
    /// Opens a cluster that an order is held over, since its couriers are otherwise out of reach.
    QTimer m_lingering;
    /// Turns of the wheel that have not yet added up to a step.
    int m_wheel = 0;
    bool m_selecting = false;
};

} // namespace tiffin::ui::map
