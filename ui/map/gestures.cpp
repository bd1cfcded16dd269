#include "ui/map/gestures.h"

#include "ui/map/hover_card.h"
#include "ui/widgets/order_drag.h"
#include "ui/widgets/selection.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QApplication>
#include <QDropEvent>
#include <QGesture>
#include <QScopedValueRollback>

namespace tiffin::ui::map {

namespace {

// A notch is 120, and two notches double the scale.
constexpr int wheelForStep = 60;
constexpr double keyPanPixels = 120;

std::optional<QPointF> panOf(int key)
{
    switch (key) {
    case Qt::Key_Left:
        return QPointF(1, 0);
    case Qt::Key_Right:
        return QPointF(-1, 0);
    case Qt::Key_Up:
        return QPointF(0, 1);
    case Qt::Key_Down:
        return QPointF(0, -1);
    default:
        return std::nullopt;
    }
}

int zoomOf(int key)
{
    return key == Qt::Key_Plus || key == Qt::Key_Equal ? 2 : key == Qt::Key_Minus ? -2 : 0;
}

bool isMapKey(const QKeyEvent& event)
{
    const int key = event.key();
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) &&
           (panOf(key) || zoomOf(key) != 0 || key == Qt::Key_Home || key == Qt::Key_F);
}

} // namespace

Gestures::Gestures(QWidget& map, const Client& client, Selection& selection, Navigator& navigator,
                   Overlay& overlay)
    : m_map(map),
      m_client(client),
      m_selection(selection),
      m_navigator(navigator),
      m_overlay(overlay),
      m_card(new HoverCard(&map))
{
    map.setMouseTracking(true);
    map.setAcceptDrops(true);
    map.setFocusPolicy(Qt::StrongFocus);
    map.grabGesture(Qt::PinchGesture);
    map.installEventFilter(this);
    speakMarkers();
    m_lingering.setSingleShot(true);
    m_lingering.setInterval(600ms);
    connect(&m_lingering, &QTimer::timeout, this, [this] {
        if (const auto* marker = clusterUnderCarry())
            zoomInto(*marker->as<Cluster>());
    });
}

bool Gestures::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (isMapKey(key) || isCursorKey(key) || (key.key() == Qt::Key_Escape && m_overlay.carry()))
            event->accept();
        return false;
    }
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut:
        m_cursor.clear();
        updateCard();
        return false;
    case QEvent::NativeGesture: {
        const auto& native = *static_cast<QNativeGestureEvent*>(event);
        const bool zooms = native.gestureType() == Qt::ZoomNativeGesture;
        if (zooms || native.gestureType() == Qt::EndNativeGesture)
            pinch(zooms ? 1 + native.value() : 1, native.position(), !zooms);
        return true;
    }
    case QEvent::Gesture:
        if (const auto* fingers =
                static_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)))
            pinch(fingers->scaleFactor(), m_map.mapFromGlobal(fingers->centerPoint()),
                  fingers->state() >= Qt::GestureFinished);
        return true;
    default:
        return takePointer(event) || takeDrag(event);
    }
}

bool Gestures::takePointer(QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonDblClick:
        if (const auto pointer = static_cast<QMouseEvent*>(event)->position();
            !m_overlay.markers().at(pointer)) {
            m_navigator.zoomBy(Camera::stepsPerDoubling, pointer);
            emit steered();
        }
        break;
    case QEvent::Wheel:
        roll(*static_cast<QWheelEvent*>(event));
        break;
    case QEvent::Hide:
        m_press.reset();
        m_overlay.setCarry({});
        [[fallthrough]];
    case QEvent::Leave:
        m_pointer.reset();
        m_card->hide();
        return false;
    default:
        return false;
    }
    event->accept();
    updateCard();
    return true;
}

bool Gestures::takeDrag(QEvent* event)
{
    if (event->type() == QEvent::DragLeave) {
        m_overlay.setCarry({});
        return true;
    }
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop)
        return false;
    auto& drag = *static_cast<QDropEvent*>(event);
    auto orders = draggedOrders(drag.mimeData());
    if (orders.empty())
        return false;
    carry({std::move(orders)}, drag.position());
    // Unless the entry is accepted, no moves follow it.
    const bool accepted = event->type() == QEvent::Drop
                              ? drop()
                              : event->type() == QEvent::DragEnter || m_overlay.carry()->target;
    if (accepted)
        drag.acceptProposedAction();
    else
        drag.ignore();
    return true;
}

void Gestures::press(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton)
        return;
    m_press = {event.position(), event.position()};
    if (const auto* marker = m_overlay.markers().at(event.position()))
        m_press->subject = marker->subject;
}

void Gestures::move(const QMouseEvent& event)
{
    const auto pointer = event.position();
    m_pointer = pointer;
    m_cursor.clear();
    if (!m_press || (!m_press->dragging &&
                     (pointer - m_press->start).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_press->dragging = true;
    if (const auto* order = m_press->subject ? std::get_if<OrderId>(&*m_press->subject) : nullptr) {
        carry({m_selection.contains(*order) ? m_selection.orders() : std::vector{*order},
               m_overlay.scene().placeOf(Stop{StopKind::Dropoff, *order})},
              pointer);
        return;
    }
    m_navigator.drag(pointer - std::exchange(m_press->last, pointer));
    emit steered();
}

void Gestures::release(const QMouseEvent& event)
{
    if (event.button() != Qt::LeftButton || !m_press)
        return;
    const auto press = *std::exchange(m_press, std::nullopt);
    if (m_overlay.carry())
        drop();
    else if (!press.dragging)
        click(press.subject, event.modifiers().testFlag(Qt::ControlModifier));
}

void Gestures::click(const std::optional<Subject>& subject, bool adding)
{
    const QScopedValueRollback selecting(m_selecting, true);
    if (!subject) {
        if (!adding)
            m_selection.clear();
    } else if (const auto* order = std::get_if<OrderId>(&*subject)) {
        adding ? m_selection.toggleOrder(*order) : m_selection.selectOrder(*order);
    } else if (const auto* courier = std::get_if<CourierId>(&*subject)) {
        m_selection.selectCourier(*courier);
    } else if (const auto* restaurant = std::get_if<RestaurantId>(&*subject)) {
        m_selection.selectRestaurant(*restaurant);
    } else {
        zoomInto(std::get<Cluster>(*subject));
    }
}

void Gestures::zoomInto(const Cluster& cluster)
{
    const auto& camera = m_navigator.destination();
    const int closest = std::min(qRound(camera.zoom()) + 2 * Camera::stepsPerDoubling, Camera::closestZoom);
    m_navigator.flyTo(camera.fitting(cluster.box, {}, closest));
    emit steered();
}

void Gestures::roll(const QWheelEvent& event)
{
    m_wheel += event.angleDelta().y();
    if (const int steps = m_wheel / wheelForStep; steps != 0) {
        m_wheel %= wheelForStep;
        m_navigator.zoomBy(steps, event.position());
        emit steered();
    }
}

void Gestures::pinch(double factor, QPointF pivot, bool finished)
{
    m_press.reset();
    if (finished)
        m_navigator.zoomBy(0, pivot);
    else
        m_navigator.pinch(factor, pivot);
    emit steered();
}

void Gestures::zoomAboutMiddle(int steps)
{
    m_navigator.zoomBy(steps, m_navigator.camera().frame().center());
    emit steered();
}

void Gestures::speakMarkers()
{
    speakItems(&m_map, QAccessible::Canvas, [this] {
        SpokenItems items;
        const auto* current = m_cursor.markerIn(m_overlay.markers());
        for (const auto* marker : markersAsRead(m_overlay.markers())) {
            const auto reach = QPoint(1, 1) * marker->symbol.radius;
            items.push_back({Wording::dotted(HoverCard::linesOf(*marker, m_overlay.scene(), m_client)),
                             QRect(marker->middle.toPoint() - reach, marker->middle.toPoint() + reach),
                             QAccessible::ListItem, marker == current,
                             [this, subject = marker->subject] { click(subject, false); }});
        }
        return items;
    });
}

bool Gestures::isCursorKey(const QKeyEvent& event) const
{
    const int key = event.key();
    const bool acts = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape;
    return (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier &&
           (key == Qt::Key_PageUp || key == Qt::Key_PageDown ||
            (acts && m_cursor.markerIn(m_overlay.markers())));
}

void Gestures::pressCursorKey(int key)
{
    if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        m_cursor.step(m_overlay.markers(), key == Qt::Key_PageUp ? -1 : 1);
        speakCurrentItem(&m_map);
    } else {
        const auto subject = m_cursor.markerIn(m_overlay.markers())->subject;
        // The next Enter is for the preview that this one may have chosen a courier in.
        m_cursor.clear();
        if (key != Qt::Key_Escape)
            click(subject, false);
    }
    updateCard();
}

bool Gestures::pressKey(const QKeyEvent& event)
{
    if (isCursorKey(event)) {
        pressCursorKey(event.key());
        return true;
    }
    if (event.key() == Qt::Key_Escape && m_overlay.carry()) {
        m_press.reset();
        m_overlay.setCarry({});
        return true;
    }
    if (event.key() == Qt::Key_Escape && !m_selection.isEmpty()) {
        click({}, false);
        return true;
    }
    if (!isMapKey(event))
        return false;
    if (const auto way = panOf(event.key())) {
        m_navigator.flyTo(m_navigator.destination().dragged(*way * keyPanPixels));
        emit steered();
    } else if (event.key() == Qt::Key_Home) {
        emit cityAsked();
    } else if (event.key() == Qt::Key_F) {
        emit selectionAsked();
    } else {
        zoomAboutMiddle(zoomOf(event.key()));
    }
    return true;
}

void Gestures::carry(Carry carry, QPointF pointer)
{
    carry.pointer = pointer;
    const auto& markers = m_overlay.arrange(m_navigator.camera());
    const auto* touched = markers.at(pointer);
    const bool onCluster = touched && touched->as<Cluster>();
    // A courier who rides on from under a pointer at rest is still the one that was meant.
    if (const auto& before = m_overlay.carry(); before && before->target && before->pointer == pointer)
        carry.target = before->target;
    else if (const auto* marker = markers.courierNear(pointer); marker && !onCluster)
        carry.target = *marker->as<CourierId>();
    m_overlay.setCarry(std::move(carry));
    if (!onCluster)
        m_lingering.stop();
    else if (!m_lingering.isActive())
        m_lingering.start();
}

const Marker* Gestures::clusterUnderCarry() const
{
    const auto& carry = m_overlay.carry();
    const auto* marker = carry && !carry->target ? m_overlay.markers().at(carry->pointer) : nullptr;
    return marker && marker->as<Cluster>() ? marker : nullptr;
}

bool Gestures::drop()
{
    const auto carry = *m_overlay.carry();
    m_overlay.setCarry({});
    if (carry.target)
        emit ordersDropped(carry.orders, *carry.target);
    return carry.target.has_value();
}

void Gestures::updateCard()
{
    const auto& markers = m_overlay.markers();
    const auto& carry = m_overlay.carry();
    const bool dragging = m_press && m_press->dragging;
    const Marker* marker = nullptr;
    if (carry)
        marker = carry->target ? markers.find(*carry->target) : clusterUnderCarry();
    else if (const auto* current = m_cursor.markerIn(markers))
        marker = current;
    else if (!dragging && m_pointer && !m_map.childAt(m_pointer->toPoint()))
        marker = markers.at(*m_pointer);

    if (marker)
        m_card->tellOf(*marker, m_overlay.scene(), m_client,
                       carry ? std::span(carry->orders) : std::span<const OrderId>());
    else
        m_card->hide();
    const auto cursor = dragging ? Qt::ClosedHandCursor : marker ? Qt::PointingHandCursor : Qt::ArrowCursor;
    if (m_map.cursor().shape() != cursor)
        m_map.setCursor(cursor);
}

} // namespace tiffin::ui::map
