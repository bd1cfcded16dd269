#pragma once

namespace tiffin::net {

class Site;

/// Adds the courier's, the partner's and the customer's pages, and the routes behind the customer's.
void addPageRoutes(Site& site);

} // namespace tiffin::net
