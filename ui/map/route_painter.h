#pragma once

#include "ui/map/camera.h"
#include "ui/map/traces.h"

class QPainter;

namespace tiffin::ui::map {

/// A sure leg is a ribbon with arrows, and a tentative one a row of dots.
void paintLegs(QPainter& painter, std::span<const Leg> legs, const Camera& camera);

/// Points on the screen along the legs, close enough together for words to be kept off them.
std::vector<QPointF> pointsAlong(std::span<const Leg> legs, const Camera& camera);

} // namespace tiffin::ui::map
