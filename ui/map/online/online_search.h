#pragma once

#include "geo/address_index.h"
#include "ui/map/online/map_servers.h"

#include <functional>

namespace tiffin::ui::map {

/// Asks the user's search server for an address within a city, through QtLocation. `done` is called once,
/// later, unless `context` has gone. A match's `name` is the server's whole wording. The answers are
/// customers' addresses, so none is kept.
void searchOnline(const MapServers& servers, const QString& text, std::optional<GeoPoint> city,
                  QObject* context, std::function<void(Result<std::vector<geo::AddressMatch>>)> done);

} // namespace tiffin::ui::map
