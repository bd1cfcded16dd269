#pragma once

namespace tiffin::net {
class Site;
}

namespace tiffin::net::pages {

/// What the storefront's page calls. They need no key, and are not found in a city that has it switched off.
void addStorefrontRoutes(Site& site);

} // namespace tiffin::net::pages
