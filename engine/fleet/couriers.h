#pragma once

#include "store/transaction.h"

namespace tiffin::fleet {

/// Refuses a courier who does not exist, or who is not the acting courier.
Result<Courier> findCourier(store::Transaction& tx, CourierId id);

Result<Courier> addCourier(store::Transaction& tx, const AddCourier& command);

} // namespace tiffin::fleet
