#pragma once

#include "store/transaction.h"

/// What happens to dishes when a restaurant's business day turns over.
namespace tiffin::catalog {

Time nextBusinessDay(store::Transaction& tx, RestaurantId restaurant);
/// Gives a dish that was just written the timers that it needs, and no others.
void retimeDish(store::Transaction& tx, const Dish& before, const Dish& dish);
/// The restaurant's day now turns over at another time.
void retimeMenu(store::Transaction& tx, RestaurantId restaurant);

/// What due timers do.
void bringBack(store::Transaction& tx, const Timer& timer);
void resetStock(store::Transaction& tx, const Timer& timer);

} // namespace tiffin::catalog
