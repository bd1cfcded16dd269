#pragma once

#include "ui/map/markers.h"
#include "ui/map/sprites.h"

namespace tiffin::ui::map {

struct PlacedCaption {
    Caption caption;
    QRectF box;
};

/// Finds room for the words beside markers. Those of the focus and of silent couriers always get some, and
/// restaurants' names what is left. `lettering` is the base layer's, and `covered` lies under controls.
std::vector<PlacedCaption> placeCaptions(const Markers& markers, const Scene& scene, const Client& client,
                                         const Camera& camera, std::span<const QPointF> lettering,
                                         std::span<const QRect> covered, Sprites& sprites);

} // namespace tiffin::ui::map
