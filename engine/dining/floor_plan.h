#pragma once

#include "protocol/dining.h"
#include "store/transaction.h"

namespace tiffin::dining {

Result<Done> changeFloorPlan(store::Transaction& tx, const ChangeFloorPlan& command);
/// Cancels a restaurant's bookings and removes its tables, as it closes for good. No party may be seated.
Result<> clearFloor(store::Transaction& tx, RestaurantId restaurant);

} // namespace tiffin::dining
