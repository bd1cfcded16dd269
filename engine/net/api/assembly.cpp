#include "net/api/assembly.h"

#include "net/access/access_routes.h"
#include "net/api/routes.h"
#include "net/live/live_routes.h"
#include "net/pages/pages.h"
#include "net/pages/storefront_routes.h"

namespace tiffin::net {

std::unique_ptr<Site> assembleSite(std::vector<Client*> cities, std::vector<const MessageType*> messages,
                                   SiteOptions options)
{
    const auto liveBeat = options.liveBeat;
    auto site = std::make_unique<Site>(std::move(cities), std::move(messages), std::move(options));
    addMessageRoutes(*site);
    addOrderRoutes(*site);
    addDirectoryRoutes(*site);
    addSettingsRoutes(*site);
    addEventRoutes(*site);
    addPositionRoutes(*site);
    addAccessRoutes(*site);
    addLiveRoutes(*site, liveBeat);
    addPageRoutes(*site);
    pages::addStorefrontRoutes(*site);
    addStatusRoutes(*site);
    return site;
}

} // namespace tiffin::net
