#include "ui/map/pin_map.h"

#include "client/client.h"
#include "ui/map/base_choice.h"
#include "ui/map/online/map_servers.h"
#include "ui/map/symbols.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/spoken.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace tiffin::ui {
namespace {

/// About 1.5 m to a pixel, where streets have their names.
constexpr int doorZoom = 30;
constexpr int pinKeyStep = 6;
constexpr int wheelPerZoomStep = 60;
constexpr map::Symbol doorSymbol{map::Shape::RoundPin, map::Ink::Route, 11, Icon::Door};
constexpr map::Symbol landmarkSymbol{map::Shape::SquarePin, map::Ink::Restaurant, 10, Icon::Restaurant};

void paintSymbolAt(QPainter& painter, QPointF tip, const map::Symbol& symbol)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(tip - QPointF(0, map::liftOf(symbol)));
    map::paintSymbol(painter, symbol);
    painter.restore();
}

} // namespace

PinMap::PinMap(Client& client, QWidget* parent)
    : QWidget(parent), m_client(client), m_controls(*this, map::Controls::Kit::ZoomOnly)
{
    speakPaintedWords(this, QAccessible::Canvas);
    setObjectName("pinMap");
    setAccessibleName(tr("Map for the pin"));
    setAccessibleDescription(tr("The arrow keys move the pin, and plus and minus zoom."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(240, 130);
    connect(&m_navigator, &map::Navigator::moved, this, qOverload<>(&QWidget::update));
    connect(&m_controls, &map::Controls::zoomAsked, this, &PinMap::zoomBy);
    connect(&client, &Client::streetMapChanged, this, &PinMap::chooseBase);
    connect(&map::MapServersChoice::instance(), &map::MapServersChoice::changed, this, &PinMap::chooseBase);
    chooseBase();
}

PinMap::~PinMap() = default;

void PinMap::setPin(std::optional<GeoPoint> pin)
{
    if (std::exchange(m_pin, pin) != pin && pin)
        frame();
    update();
}

void PinMap::setLandmark(std::optional<GeoPoint> landmark)
{
    if (std::exchange(m_landmark, landmark) != landmark)
        frame();
}

bool PinMap::isAnchored() const
{
    return !m_map->streets.empty() || !m_client.view().restaurants().empty() || m_pin;
}

QPoint PinMap::positionOf(GeoPoint location) const
{
    return toScreen(location).toPoint();
}

QPointF PinMap::toScreen(GeoPoint location) const
{
    return m_navigator.camera().toScreen(m_projection.toPlane(location));
}

void PinMap::chooseBase()
{
    m_map = m_client.streetMap();
    m_base.reset();
    frame();
}

void PinMap::frame()
{
    const bool blank = m_map->streets.empty();
    const auto& restaurants = m_client.view().restaurants();
    // A blank map's own origin may be an ocean away, which would stretch the plane.
    const auto projection =
        blank && m_pin && restaurants.empty() ? geo::Projection(*m_pin) : m_map->projection;
    if (std::exchange(m_projection, projection).origin() != projection.origin())
        m_base.reset();
    std::vector<geo::Point> points;
    for (const auto& location : {m_pin, m_landmark}) {
        if (location)
            points.push_back(m_projection.toPlane(*location));
    }
    if (points.empty() && blank)
        points.push_back(restaurants.empty() ? geo::Point()
                                             : m_projection.toPlane(restaurants.begin()->location));
    auto box = points.empty() ? m_map->bounds : map::boxAround(points);
    box = geo::widened(box, m_pin ? 60_m : points.empty() ? 0_m : 900_m);

    const auto extent = blank ? box : geo::including(geo::including(m_map->bounds, box.min), box.max);
    m_navigator.setExtent(geo::widened(extent, blank ? 15'000_m : 2000_m));
    m_navigator.setScreen(size(), devicePixelRatioF());
    m_navigator.jumpTo(
        m_navigator.camera().fitting(box, points.empty() ? QMargins() : QMargins(24, 34, 48, 28), doorZoom));
}

void PinMap::zoomBy(int steps)
{
    const auto& camera = m_navigator.camera();
    const bool seen = m_pin && camera.frame().contains(toScreen(*m_pin));
    m_navigator.zoomBy(steps, seen ? toScreen(*m_pin) : camera.frame().center());
}

void PinMap::dropAt(QPointF pixel)
{
    const auto location = m_projection.toGlobe(m_navigator.camera().toPlane(pixel));
    if (!isAnchored() || !location.isValid())
        return;
    m_pin = location;
    update();
    emit pinMoved(location);
}

bool PinMap::event(QEvent* event)
{
    const auto type = event->type();
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::LayoutDirectionChange)
        m_controls.arrange();
    if (type == QEvent::Show)
        frame();
    else if (type == QEvent::Resize)
        m_navigator.setScreen(size(), devicePixelRatioF());
    return QWidget::event(event);
}

void PinMap::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_base) {
        m_base = map::makeBaseLayer(m_map, m_projection);
        connect(m_base.get(), &map::BaseLayer::changed, this, qOverload<>(&QWidget::update));
    }
    QPainter painter(this);
    const auto& camera = m_navigator.camera();
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setClipPath(outline);
    m_base->prepare(m_navigator.destination());
    m_base->paint(painter, camera);
    if (m_map->streets.empty()) {
        for (const auto& restaurant : m_client.view().restaurants())
            paintSymbolAt(painter, toScreen(restaurant.location),
                          {map::Shape::Square, map::Ink::Restaurant, 4});
    }
    if (m_landmark)
        paintSymbolAt(painter, toScreen(*m_landmark), landmarkSymbol);
    if (m_pin)
        paintSymbolAt(painter, toScreen(*m_pin), doorSymbol);
    if (isAnchored())
        m_controls.paint(painter, camera, m_base->attribution());
    else
        paintText(painter, rect(), tr("Paste coordinates to place the map"), fontOf(TextStyle::Small),
                  theme().mutedText, Qt::AlignHCenter);
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(outline, hasFocus() ? theme().ink(Tone::Accent) : theme().outline);
}

void PinMap::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const auto pointer = event->position();
    m_press = Press{pointer, pointer};
    if (m_pin && QLineF(pointer, toScreen(*m_pin) - QPointF(0, map::liftOf(doorSymbol))).length() <=
                     map::reachOf(doorSymbol))
        m_press->grip = toScreen(*m_pin) - pointer;
}

void PinMap::mouseMoveEvent(QMouseEvent* event)
{
    const auto pointer = event->position();
    if (!m_press || (!m_press->dragging &&
                     (pointer - m_press->start).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_press->dragging = true;
    if (m_press->grip)
        dropAt(pointer + *m_press->grip);
    else
        m_navigator.drag(pointer - std::exchange(m_press->last, pointer));
}

void PinMap::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto press = std::exchange(m_press, std::nullopt); press && !press->dragging)
        dropAt(event->position());
}

void PinMap::wheelEvent(QWheelEvent* event)
{
    m_wheel += event->angleDelta().y();
    m_navigator.zoomBy(m_wheel / wheelPerZoomStep, event->position());
    m_wheel %= wheelPerZoomStep;
}

void PinMap::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        return zoomBy(key == Qt::Key_Minus ? -map::Camera::stepsPerDoubling : map::Camera::stepsPerDoubling);
    const QPointF way((key == Qt::Key_Right) - (key == Qt::Key_Left),
                      (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (way.isNull())
        return QWidget::keyPressEvent(event);
    const auto step = way * pinKeyStep * (event->modifiers().testFlag(Qt::ShiftModifier) ? 6 : 1);
    const auto view = m_navigator.camera().frame();
    const auto to = m_pin ? toScreen(*m_pin) + step : view.center();
    dropAt(to);
    if (!view.adjusted(30, 40, -30, -20).contains(to))
        m_navigator.drag(view.center() - to);
}

} // namespace tiffin::ui
