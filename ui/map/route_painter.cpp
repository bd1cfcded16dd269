#include "ui/map/route_painter.h"

#include "ui/map/cartography.h"
#include "ui/map/polyline.h"
#include "ui/map/symbols.h"

#include <QPainter>

namespace tiffin::ui::map {

namespace {

QPen ribbonPen(const QColor& colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void paintRibbon(QPainter& painter, const Leg& leg, const Camera& camera, const QPen& pen)
{
    painter.setPen(pen);
    for (const auto& run : visibleRuns(leg.line, camera, pen.widthF()))
        painter.drawPolyline(run);
}

/// Calls `visit(point, direction)` at even steps. They are counted from the leg's end, so they stay put while
/// a courier shortens its start.
template <class Visit>
void walkBack(const Leg& leg, const Camera& camera, double stepPixels, const Visit& visit)
{
    const Polyline line(leg.line);
    const double scale = camera.metresPerPixel();
    const auto shown = camera.frame().adjusted(-5, -5, 5, 5);
    const int steps = qRound(line.length() / scale / stepPixels);
    for (int step = 0; step < steps; ++step) {
        const double along = line.length() - (step + 0.5) * stepPixels * scale;
        if (const auto point = camera.toScreen(line.at(along)); shown.contains(point))
            visit(point, (camera.toScreen(line.at(along + 2 * scale)) -
                          camera.toScreen(line.at(along - 2 * scale))) /
                             4);
    }
}

} // namespace

std::vector<QPointF> pointsAlong(std::span<const Leg> legs, const Camera& camera)
{
    std::vector<QPointF> points;
    for (const auto& leg : legs)
        walkBack(leg, camera, 8, [&](QPointF point, QPointF /*way*/) { points.push_back(point); });
    return points;
}

void paintLegs(QPainter& painter, std::span<const Leg> legs, const Camera& camera)
{
    const auto inkOf = [](const Leg& leg) { return colourOf(leg.proposed ? Ink::Proposal : Ink::Route); };
    const auto& rim = theme().onInk;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& leg : legs)
        paintRibbon(painter, leg, camera, ribbonPen(leg.tentative ? blend(rim, inkOf(leg), 0.2) : rim, 8));
    for (const auto& leg : legs) {
        if (!leg.tentative)
            paintRibbon(painter, leg, camera, ribbonPen(inkOf(leg), 5.2));
    }
    for (const auto& leg : legs) {
        painter.setPen(leg.tentative ? QPen(Qt::NoPen) : ribbonPen(rim, 1.3));
        painter.setBrush(inkOf(leg));
        walkBack(leg, camera, leg.tentative ? 8 : 46, [&](QPointF point, QPointF way) {
            const QPointF aside(way.y(), -way.x());
            if (leg.tentative)
                painter.drawEllipse(point, 2.2, 2.2);
            else
                painter.drawPolyline(
                    QPolygonF({point - way + aside * 1.9, point + way * 1.2, point - way - aside * 1.9}));
        });
    }
    painter.restore();
}

} // namespace tiffin::ui::map
