#include "ui/zones/outline_tool.h"

#include "geo/line_spot.h"
#include "ui/zones/picture.h"

#include <QKeyEvent>
#include <QPainter>

namespace tiffin::ui {
namespace {

constexpr double cornerReachPixels = 9;

} // namespace

OutlineTool::OutlineTool(MapView& map, geo::Projection projection, geo::Rings rings,
                         std::vector<GeoPoint> anchors, QObject* parent)
    : MapTool(map, parent), m_projection(projection), m_anchors(std::move(anchors)), m_shape{std::move(rings)}
{
    if (m_shape.rings.empty())
        m_shape = {geo::Rings(1), true};
}

geo::Point OutlineTool::placeOf(Corner corner) const
{
    return m_projection.toPlane(m_shape.rings[corner.ring][corner.index]);
}

GeoPoint OutlineTool::snappedCursor() const
{
    auto best = m_projection.toGlobe(cursor());
    auto nearest = reach(cornerReachPixels);
    for (const auto anchor : m_anchors) {
        if (const auto away = geo::distance(m_projection.toPlane(anchor), cursor()); away < nearest) {
            nearest = away;
            best = anchor;
        }
    }
    return best;
}

std::optional<OutlineTool::Corner> OutlineTool::nearestCorner(Metres within) const
{
    std::optional<Corner> best;
    for (std::size_t ring = 0; ring < m_shape.rings.size(); ++ring) {
        for (std::size_t index = 0; index < m_shape.rings[ring].size(); ++index) {
            if (const auto away = geo::distance(placeOf({ring, index}), cursor()); away < within) {
                within = away;
                best = {ring, index};
            }
        }
    }
    return best;
}

std::optional<OutlineTool::Corner> OutlineTool::nearestEdge(Metres within) const
{
    std::optional<Corner> best;
    for (std::size_t ring = 0; ring < m_shape.rings.size(); ++ring) {
        auto line = m_projection.lineToPlane(m_shape.rings[ring]);
        line.push_back(line.front());
        if (const auto spot = geo::spotOn(line, cursor()); spot.away < within) {
            within = spot.away;
            best = {ring, spot.ahead};
        }
    }
    return best;
}

void OutlineTool::remember()
{
    constexpr std::size_t mostSteps = 200;
    if (m_earlier.size() == mostSteps)
        m_earlier.erase(m_earlier.begin());
    m_earlier.push_back(m_shape);
}

void OutlineTool::undo()
{
    if (m_earlier.empty())
        return;
    m_held.reset();
    m_shape = std::move(m_earlier.back());
    m_earlier.pop_back();
}

void OutlineTool::beginRing()
{
    if (isDrawing())
        return;
    remember();
    m_held.reset();
    m_shape.rings.emplace_back();
    m_shape.drawing = true;
    emit reshaped();
}

void OutlineTool::closeRing()
{
    const bool enough = m_shape.rings.back().size() >= 3;
    if (!enough && m_shape.rings.size() == 1)
        return;
    remember();
    if (!enough)
        m_shape.rings.pop_back();
    m_shape.drawing = false;
}

bool OutlineTool::takeHold()
{
    if (isDrawing() || m_held)
        return m_held.has_value();
    const auto corner = nearestCorner(reach(cornerReachPixels));
    m_held = corner ? corner : nearestEdge(reach(cornerReachPixels));
    if (!m_held)
        return false;
    remember();
    if (auto& ring = m_shape.rings[m_held->ring]; !corner)
        ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(m_held->index), snappedCursor());
    return true;
}

void OutlineTool::letGo()
{
    m_held.reset();
    emit reshaped();
}

void OutlineTool::cursorMoved()
{
    if (m_held)
        m_shape.rings[m_held->ring][m_held->index] = snappedCursor();
}

void OutlineTool::click()
{
    if (!isDrawing())
        return;
    if (m_shape.rings.back().size() >= 3 &&
        nearestCorner(reach(cornerReachPixels)) == Corner{m_shape.rings.size() - 1, 0}) {
        closeRing();
    } else {
        remember();
        m_shape.rings.back().push_back(snappedCursor());
    }
    emit reshaped();
}

void OutlineTool::press()
{
    if (m_held)
        letGo();
    else if (!takeHold())
        click();
}

bool OutlineTool::wantsKey(const QKeyEvent& event) const
{
    const int key = event.key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return isDrawing() || m_held;
    if (event.matches(QKeySequence::Undo))
        return true;
    return event.modifiers() == Qt::NoModifier &&
           (key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_PageDown ||
            key == Qt::Key_PageUp || key == Qt::Key_N);
}

void OutlineTool::takeKey(const QKeyEvent& event)
{
    const int key = event.key();
    if (key == Qt::Key_PageDown || key == Qt::Key_PageUp)
        stepToCorner(key == Qt::Key_PageDown ? 1 : -1);
    else if (key == Qt::Key_Delete || key == Qt::Key_Backspace)
        removeCorner();
    else if (key == Qt::Key_N)
        beginRing();
    else if (event.matches(QKeySequence::Undo))
        undo();
    else if (isDrawing())
        closeRing();
    m_held.reset();
    emit reshaped();
}

/// While drawing, the last one. A ring goes with its third corner, and the only ring is then drawn on.
void OutlineTool::removeCorner()
{
    auto& rings = m_shape.rings;
    const auto corner = isDrawing() ? Corner{rings.size() - 1, rings.back().size() - 1}
                                    : nearestCorner(reach(cornerReachPixels));
    if (!corner || rings[corner->ring].empty())
        return;
    remember();
    auto& ring = rings[corner->ring];
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(corner->index));
    if (isDrawing() || ring.size() >= 3)
        return;
    if (rings.size() == 1)
        m_shape.drawing = true;
    else
        rings.erase(rings.begin() + static_cast<std::ptrdiff_t>(corner->ring));
}

void OutlineTool::stepToCorner(int step)
{
    std::vector<Corner> all;
    for (std::size_t ring = 0; ring < m_shape.rings.size(); ++ring) {
        for (std::size_t index = 0; index < m_shape.rings[ring].size(); ++index)
            all.push_back({ring, index});
    }
    if (all.empty())
        return;
    m_held.reset();
    const auto nearest = std::ranges::find(all, nearestCorner({std::numeric_limits<double>::infinity()}));
    const bool onIt = geo::distance(placeOf(*nearest), cursor()) < reach(1);
    moveCursor(placeOf(all[(nearest - all.begin() + std::ssize(all) + (onIt ? step : 0)) % std::ssize(all)]));
}

void OutlineTool::paintGround(QPainter& painter, const map::Camera& camera)
{
    Patch patch{.tone = Tone::Accent, .fill = 0.16, .edge = 2};
    for (const auto& ring : m_shape.rings)
        patch.rings.push_back(m_projection.lineToPlane(ring));
    if (isDrawing())
        patch.rings.back().push_back(m_projection.toPlane(snappedCursor()));
    paintPicture(painter, {.patches = {patch}}, camera);
}

void OutlineTool::paintAbove(QPainter& painter, const map::Camera& camera)
{
    const auto lit = m_held ? m_held : nearestCorner(reach(cornerReachPixels));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().ink(Tone::Accent), 2));
    QPointF last(-100, -100);
    for (std::size_t ring = 0; ring < m_shape.rings.size(); ++ring) {
        for (std::size_t index = 0; index < m_shape.rings[ring].size(); ++index) {
            const auto pixel = camera.toScreen(placeOf({ring, index}));
            const bool isLit = lit == Corner{ring, index};
            if (!isLit && (!camera.frame().contains(pixel) || (pixel - last).manhattanLength() < 10))
                continue;
            last = pixel;
            painter.setBrush(isLit && m_held ? theme().ink(Tone::Accent) : theme().window);
            painter.drawEllipse(pixel, isLit ? 6.5 : 4, isLit ? 6.5 : 4);
        }
    }
    painter.restore();
    MapTool::paintAbove(painter, camera);
}

} // namespace tiffin::ui
