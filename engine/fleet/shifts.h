#pragma once

#include "store/transaction.h"

namespace tiffin::fleet {

Result<Done> startShift(store::Transaction& tx, const StartShift& command);
/// The courier's route must be locked.
void signOff(store::Transaction& tx, CourierId id);

} // namespace tiffin::fleet
