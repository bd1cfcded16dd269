#pragma once

#include "store/transaction.h"

namespace tiffin::fleet {

/// Refuses a courier who does not exist, or who is not the acting courier.
Result<Courier> findCourier(store::Transaction& tx, CourierId id);

Result<Courier> addCourier(store::Transaction& tx, const AddCourier& command);
Result<Done> startShift(store::Transaction& tx, const StartShift& command);
/// The courier's route must be locked.
void signOff(store::Transaction& tx, CourierId id);

} // namespace tiffin::fleet
