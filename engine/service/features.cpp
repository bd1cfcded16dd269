#include "service/features.h"

#include "accounts/accounts.h"
#include "catalog/nearby.h"
#include "catalog/zones.h"
#include "history/history.h"
#include "imports/imports.h"
#include "reports/reports.h"
#include "rewards/standing.h"
#include "service/past_day.h"
#include "shards/city_details.h"
#include "shards/customer_history.h"
#include "store/leases.h"
#include "workflows/counter.h"
#include "workflows/guests.h"
#include "workflows/nightly_check.h"
#include "workflows/slips.h"
#include "workflows/visits.h"
#include "workflows/workflows.h"

namespace tiffin::service {

void addStoredFeatures(store::Handlers& handlers)
{
    workflows::addCatalogHandlers(handlers);
    workflows::addDirectoryHandlers(handlers);
    workflows::addOrderHandlers(handlers);
    workflows::addCounterHandlers(handlers);
    workflows::addBillHandlers(handlers);
    workflows::addKitchenHandlers(handlers);
    workflows::addVisitHandlers(handlers);
    workflows::addRoundHandlers(handlers);
    workflows::addDispatchHandlers(handlers);
    workflows::addDoorstepHandlers(handlers);
    workflows::addGuestHandlers(handlers);
    workflows::addPrintingHandlers(handlers);
    workflows::addTimerHandlers(handlers);
    addPastDayQueries(handlers);
    workflows::addCheckHandlers(handlers);
    rewards::addPointHandlers(handlers);
    accounts::addHandlers(handlers);
    handlers.add<ListServers>([](store::Transaction& tx, const ListServers&) {
        return Result<ListServers::Reply>(store::serversOf(tx));
    });
    handlers.add(catalog::findNearby);
    catalog::addZoneHandlers(handlers);
    imports::addImportHandlers(handlers);
    shards::addCityDetailsHandler(handlers);
    shards::addHistoryHandler(handlers);
    reports::addReportHandlers(handlers);
    history::addHandlers(handlers);
}

} // namespace tiffin::service
