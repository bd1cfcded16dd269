#pragma once

#include "net/api/site.h"

namespace tiffin::net {

/// The site with every route that Tiffin serves.
std::unique_ptr<Site> assembleSite(std::vector<Client*> cities, std::vector<const MessageType*> messages,
                                   SiteOptions options);

/// Adds the figures of the listener that serves the site, which must be the only one that ever does.
void addListenerMetrics(Site& site, const http::Listener& listener);

} // namespace tiffin::net
