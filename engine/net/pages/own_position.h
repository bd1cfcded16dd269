#pragma once

namespace tiffin::net {
class Site;
}

namespace tiffin::net::pages {

/// Adds the route by which a courier's page, which has a key and no device id, says where it is now.
void addOwnPositionRoute(Site& site);

} // namespace tiffin::net::pages
