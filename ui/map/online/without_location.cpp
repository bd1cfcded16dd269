#include "ui/map/online/online_search.h"
#include "ui/map/online/tile_layer.h"

#include <QTimer>

// What stands in for tile_layer.cpp and online_search.cpp where Qt has no QtLocation.
namespace tiffin::ui::map {

bool hasQtLocation()
{
    return false;
}

std::unique_ptr<BaseLayer> withTiles(std::unique_ptr<BaseLayer> builtIn, const MapServers& /*servers*/,
                                     const geo::Projection& /*projection*/)
{
    return builtIn;
}

void searchOnline(const MapServers& /*servers*/, const QString& /*text*/, std::optional<GeoPoint> /*city*/,
                  QObject* context, std::function<void(Result<std::vector<geo::AddressMatch>>)> done)
{
    QTimer::singleShot(0, context, [done = std::move(done)] {
        done(Error{ErrorCode::Unreachable, MapServersChoice::tr("This build of Tiffin has no QtLocation.")});
    });
}

} // namespace tiffin::ui::map
