#pragma once

#include "ui/map/markers.h"
#include "ui/map/sprites.h"

namespace tiffin::ui::map {

struct PlacedCaption {
    Caption caption;
    QRectF box;
};

/// What is on the screen already, besides the markers.
struct Clutter {
    /// The base layer's names.
    std::span<const QPointF> lettering;
    std::span<const QPointF> routes;
    std::span<const QRect> controls;
};

/// Finds room for the words beside markers. Those of the focus and of silent couriers always get some, and
/// restaurants' names what is left.
std::vector<PlacedCaption> placeCaptions(const Markers& markers, const Scene& scene, const Client& client,
                                         const Camera& camera, const Clutter& clutter, Sprites& sprites);

} // namespace tiffin::ui::map
