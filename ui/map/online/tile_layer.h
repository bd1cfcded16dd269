#pragma once

#include "ui/map/base_layer.h"
#include "ui/map/online/map_servers.h"

#include <memory>

namespace tiffin::ui::map {

/// A server's tiles, through QtLocation. `builtIn` shows wherever no tile has come, and is all that there is
/// in a build without QtLocation.
std::unique_ptr<BaseLayer> withTiles(std::unique_ptr<BaseLayer> builtIn, const MapServers& servers,
                                     const geo::Projection& projection);

} // namespace tiffin::ui::map
