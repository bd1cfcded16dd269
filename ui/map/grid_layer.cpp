#include "ui/map/grid_layer.h"

#include "core/local_text.h"
#include "ui/map/cartography.h"

#include <QPainter>

namespace tiffin::ui::map {

namespace {

void rule(QPainter& painter, const Camera& camera, double spacing, const QColor& colour)
{
    const auto ground = camera.toPlane(camera.frame());
    const auto lineAt = [&](double metres) { return static_cast<int>(std::ceil(metres / spacing)); };
    for (int line = lineAt(ground.min.x); line < lineAt(ground.max.x); ++line)
        painter.fillRect(qRound(camera.toScreen({line * spacing, 0}).x()), 0, 1, camera.size().height(),
                         colour);
    for (int line = lineAt(ground.min.y); line < lineAt(ground.max.y); ++line)
        painter.fillRect(0, qRound(camera.toScreen({0, line * spacing}).y()), camera.size().width(), 1,
                         colour);
}

} // namespace

void GridLayer::paint(QPainter& painter, const Camera& camera)
{
    const auto& colours = groundColours(theme().kind);
    const double side = scaleLength(camera).value;
    painter.fillRect(camera.frame(), colours.land);
    rule(painter, camera, side / 5, blend(colours.land, colours.streetName, 0.045));
    rule(painter, camera, side, blend(colours.land, colours.streetName, 0.15));
}

Metres scaleLength(const Camera& camera)
{
    const double longest = 170 * camera.metresPerPixel();
    // Feet give way to miles where a distance's words do.
    const double unit = !usesMiles() ? 1 : longest < metresInMile / 2 ? metresInFoot : metresInMile;
    const double limit = unit == metresInFoot ? std::min(longest / unit, 1000.0) : longest / unit;
    const double power = std::pow(10, std::floor(std::log10(limit)));
    return {unit * power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1)};
}

} // namespace tiffin::ui::map
