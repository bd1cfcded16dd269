#include "ui/map/base_choice.h"

#include "core/stock_names.h"
#include "ui/map/grid_layer.h"
#include "ui/map/online/tile_layer.h"
#include "ui/map/street_layer.h"

namespace tiffin::ui::map {

std::unique_ptr<BaseLayer> makeBaseLayer(const std::shared_ptr<const geo::StreetMap>& map,
                                         const geo::Projection& projection)
{
    std::unique_ptr<BaseLayer> builtIn;
    if (map->streets.empty())
        builtIn = std::make_unique<GridLayer>(shownName(map->attribution));
    else
        builtIn = std::make_unique<StreetLayer>(map);
    const auto servers = MapServersChoice::instance().servers();
    if (map->madeUp || servers.tiles.isEmpty())
        return builtIn;
    return withTiles(std::move(builtIn), servers, projection);
}

} // namespace tiffin::ui::map
