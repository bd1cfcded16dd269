#pragma once

namespace tiffin::net {
class Site;
}

namespace tiffin::net::pages {

/// What the guests' page calls, with a visit's or a tablet's token as its bearer token.
void addGuestRoutes(Site& site);

} // namespace tiffin::net::pages
