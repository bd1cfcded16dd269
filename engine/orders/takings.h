#pragma once

#include "protocol/closing.h"
#include "protocol/counter.h"
#include "store/transaction.h"

/// One restaurant's orders over a business day.
namespace tiffin::orders {

Result<Paged<EndedOrder>> listEnded(store::Transaction& tx, const ListEndedOrders& query);
/// Fills in the report's delivery and collection.
void addTakings(store::Transaction& tx, RestaurantId restaurant, ClosingReport& report);

} // namespace tiffin::orders
