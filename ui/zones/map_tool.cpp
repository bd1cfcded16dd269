#include "ui/zones/map_tool.h"

#include "ui/map/map_view.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace tiffin::ui {
namespace {

std::optional<geo::Point> crosshairStep(const QKeyEvent& event)
{
    constexpr std::array<geo::Point, 4> ways{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
    if (event.key() < Qt::Key_Left || event.key() > Qt::Key_Down)
        return std::nullopt;
    return ways[static_cast<std::size_t>(event.key() - Qt::Key_Left)] *
           (event.modifiers().testFlag(Qt::ShiftModifier) ? 2 : 20);
}

} // namespace

MapTool::MapTool(MapView& map, QObject* parent)
    : Drawing(parent), m_map(&map), m_cursor(map.camera().centre())
{
    map.addDrawing(this);
    map.installEventFilter(this);
    map.setCursor(Qt::CrossCursor);
}

void MapTool::paintAbove(QPainter& painter, const map::Camera& camera)
{
    if (!m_map->hasFocus())
        return;
    const auto middle = camera.toScreen(m_cursor).toPoint();
    painter.save();
    for (const auto& pen : {QPen(theme().window, 4), QPen(theme().text, 2)}) {
        painter.setPen(pen);
        for (const auto way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            painter.drawLine(middle + way * 7, middle + way * 15);
    }
    painter.restore();
}

void MapTool::moveCursor(geo::Point point)
{
    m_cursor = point;
    const auto clear = m_map->camera().frame().adjusted(50, 60, -50, -50);
    const auto pixel = m_map->camera().toScreen(point);
    const QPointF kept(qBound(clear.left(), pixel.x(), clear.right()),
                       qBound(clear.top(), pixel.y(), clear.bottom()));
    if (kept != pixel)
        m_map->pan(kept - pixel);
    cursorMoved();
    emit changed();
}

Metres MapTool::reach(double pixels) const
{
    return {pixels * m_map->camera().metresPerPixel()};
}

bool MapTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        followMouse(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
    case QEvent::ContextMenu:
        return true;
    case QEvent::ShortcutOverride: {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Space || wantsKey(key))
            event->accept();
        return false;
    }
    case QEvent::KeyPress:
        return pressKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusIn:
    case QEvent::FocusOut:
        if (!m_map->camera().frame().contains(m_map->camera().toScreen(m_cursor)))
            m_cursor = m_map->camera().centre();
        emit changed();
        return false;
    default:
        return false;
    }
}

void MapTool::followMouse(const QMouseEvent& event)
{
    const auto pointer = event.position();
    if (m_pressedAt && !m_holding &&
        (m_panning || (pointer - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance())) {
        m_panning = true;
        m_map->pan(pointer - *std::exchange(m_pressedAt, pointer));
    }
    m_cursor = m_map->camera().toPlane(pointer);
    if (event.type() == QEvent::MouseMove)
        cursorMoved();
    if (event.button() == Qt::LeftButton && event.type() == QEvent::MouseButtonPress) {
        m_pressedAt = pointer;
        m_panning = false;
        m_holding = takeHold();
    } else if (event.button() == Qt::LeftButton && std::exchange(m_pressedAt, std::nullopt) && !m_panning) {
        std::exchange(m_holding, false) ? letGo() : click();
    }
    emit changed();
}

bool MapTool::pressKey(const QKeyEvent& event)
{
    if (wantsKey(event))
        takeKey(event);
    else if (const auto step = crosshairStep(event))
        moveCursor(m_cursor + *step * reach(1).value);
    else if (event.key() == Qt::Key_Space)
        press();
    else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        emit finished();
    else
        return false;
    emit changed();
    return true;
}

} // namespace tiffin::ui
