#include "ui/zones/picture.h"

#include "ui/map/polyline.h"

#include <QPainter>
#include <QPainterPath>

namespace tiffin::ui {
namespace {

QColor seeThrough(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

void paintPatch(QPainter& painter, const Patch& patch, const map::Camera& camera, const Theme& colours)
{
    QPainterPath path;
    for (const auto& ring : patch.rings) {
        QPolygonF pixels;
        for (const auto corner : ring)
            pixels << camera.toScreen(corner);
        path.addPolygon(pixels);
        path.closeSubpath();
    }
    if (!path.controlPointRect().adjusted(-2, -2, 2, 2).intersects(camera.frame()))
        return;
    // Smoothing would leave a seam between neighbours, and costs most of the time.
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (patch.fill > 0)
        painter.fillPath(path, seeThrough(colours.ink(patch.tone), patch.fill));
    if (patch.hatched)
        painter.fillPath(path, QBrush(seeThrough(colours.ink(patch.tone), 0.3), Qt::BDiagPattern));
    painter.setRenderHint(QPainter::Antialiasing);
    if (patch.edge > 0)
        painter.strokePath(path, QPen(seeThrough(colours.ink(patch.tone), 0.85), patch.edge, patch.dashes,
                                      Qt::FlatCap, Qt::RoundJoin));
}

void paintStroke(QPainter& painter, const Stroke& stroke, const map::Camera& camera, const Theme& colours)
{
    const auto draw = [&](const QPen& pen) {
        painter.setPen(pen);
        for (const auto& line : stroke.lines) {
            for (const auto& run : map::visibleRuns(line, camera, pen.widthF()))
                painter.drawPolyline(run);
        }
    };
    if (stroke.cased)
        draw(QPen(colours.wash(stroke.tone), stroke.width + 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw(QPen(colours.ink(stroke.tone), stroke.width, stroke.dashes, Qt::FlatCap, Qt::RoundJoin));
}

} // namespace

void Picture::add(const Picture& other)
{
    patches.insert(patches.end(), other.patches.begin(), other.patches.end());
    strokes.insert(strokes.end(), other.strokes.begin(), other.strokes.end());
    inscriptions.insert(inscriptions.begin(), other.inscriptions.begin(), other.inscriptions.end());
}

void paintPicture(QPainter& painter, const Picture& picture, const map::Camera& camera, const Theme& colours)
{
    painter.save();
    for (const auto& patch : picture.patches)
        paintPatch(painter, patch, camera, colours);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& stroke : picture.strokes)
        paintStroke(painter, stroke, camera, colours);
    painter.restore();
}

geo::Box boxAround(const PlaneLines& lines)
{
    std::vector<geo::Point> points;
    for (const auto& line : lines)
        points.insert(points.end(), line.begin(), line.end());
    return map::boxAround(points);
}

} // namespace tiffin::ui
