#pragma once

#include "protocol/directory.h"
#include "store/transaction.h"

namespace tiffin::fleet {

/// Refuses a courier who does not exist or is removed, or who is not the acting courier.
Result<Courier> findCourier(store::Transaction& tx, CourierId id);

Result<Courier> addCourier(store::Transaction& tx, const AddCourier& command);
Result<Courier> editCourier(store::Transaction& tx, const EditCourier& command);
/// Refuses a courier who has stops.
Result<> removeCourier(store::Transaction& tx, CourierId id);
/// Leaves no courier dedicated to the restaurant, waiting at it or sent to wait there.
void releaseCouriersOf(store::Transaction& tx, RestaurantId restaurant);

} // namespace tiffin::fleet
