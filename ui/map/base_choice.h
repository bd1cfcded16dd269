#pragma once

#include "geo/street_map.h"
#include "ui/map/base_layer.h"

#include <memory>

namespace tiffin::ui::map {

/// The map's streets, or squared paper if it has none, under the tiles of the user's server if there is one.
std::unique_ptr<BaseLayer> makeBaseLayer(const std::shared_ptr<const geo::StreetMap>& map,
                                         const geo::Projection& projection);

} // namespace tiffin::ui::map
