#include "geo/s2_cell.h"

#include <s2/s2cell_id.h>
#include <s2/s2latlng.h>

namespace tiffin::geo {

S2Cell S2Cell::at(GeoPoint point, int level)
{
    return {S2CellId(S2LatLng::FromDegrees(point.lat, point.lon).Normalized()).parent(level).id()};
}

std::optional<S2Cell> S2Cell::fromToken(const QString& token)
{
    const auto cell = S2CellId::FromToken(token.toStdString());
    return cell.is_valid() ? std::optional(S2Cell{cell.id()}) : std::nullopt;
}

S2Cell S2Cell::parent(int level) const
{
    return {S2CellId(id).parent(level).id()};
}

QString S2Cell::token() const
{
    return QString::fromStdString(S2CellId(id).ToToken());
}

} // namespace tiffin::geo
