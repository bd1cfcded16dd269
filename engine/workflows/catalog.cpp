#include "catalog/cities.h"
#include "catalog/customers.h"
#include "catalog/menus.h"
#include "catalog/restaurants.h"
#include "dining/bookings.h"
#include "fleet/ledger.h"
#include "fleet/messages.h"
#include "orders/interventions.h"
#include "orders/proofs.h"
#include "orders/records.h"
#include "orders/reviews.h"
#include "workflows/workflows.h"

namespace tiffin::workflows {
namespace {

Result<Done> eraseCustomer(store::Transaction& tx, const EraseCustomer& command)
{
    dining::eraseBookingsOf(tx, command.customerId);
    TIFFIN_TRY(catalog::eraseCustomer(tx, command.customerId));
    fleet::eraseReasonsNaming(tx, command.customerId);
    TIFFIN_TRY(orders::eraseDetails(tx, command.customerId));
    fleet::eraseMessages(tx, orders::eraseInterventionNotes(tx, command.customerId));
    orders::erasePhotos(tx, command.customerId);
    orders::eraseComments(tx, command.customerId);
    return Done{};
}

} // namespace

void addCatalogHandlers(store::Handlers& handlers)
{
    handlers.add(catalog::changeSettings);
    handlers.add(catalog::addRestaurant);
    handlers.add(catalog::editDish);
    handlers.add(catalog::sellOut);
    handlers.add(eraseCustomer);
}

} // namespace tiffin::workflows
