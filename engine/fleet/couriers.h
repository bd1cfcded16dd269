#pragma once

#include "protocol/directory.h"
#include "protocol/roster.h"
#include "store/transaction.h"

namespace tiffin::fleet {

/// Refuses a courier who does not exist or is removed, or who is not the acting courier.
Result<Courier> findCourier(store::Transaction& tx, CourierId id);
/// The one courier that a list is kept to, if any: the acting courier, or else the one asked for.
Result<std::optional<CourierId>> whoseRows(store::Transaction& tx, std::optional<CourierId> asked);

Result<Courier> addCourier(store::Transaction& tx, const AddCourier& command);
Result<Courier> editCourier(store::Transaction& tx, const EditCourier& command);
Result<Done> setVehicle(store::Transaction& tx, const SetVehicle& command);
Result<Done> dedicateCourier(store::Transaction& tx, const DedicateCourier& command);
/// Refuses a courier who has stops.
Result<> removeCourier(store::Transaction& tx, CourierId id);
/// Leaves no courier dedicated to the restaurant, waiting at it or sent to wait there.
void releaseCouriersOf(store::Transaction& tx, RestaurantId restaurant);

} // namespace tiffin::fleet
