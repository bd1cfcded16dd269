#pragma once

namespace tiffin::net {
class Site;
}

namespace tiffin::net::pages {

/// Adds the routes under `/v1/tracking/{token}`. The token is all the key that they need.
void addTrackingRoutes(Site& site);

} // namespace tiffin::net::pages
