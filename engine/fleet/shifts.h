#pragma once

#include "protocol/shifts.h"
#include "store/transaction.h"

namespace tiffin::fleet {

Result<Done> startShift(store::Transaction& tx, const StartShift& command);
/// The courier's route must be locked.
void signOff(store::Transaction& tx, CourierId id);

/// It leaves an open offer as it is.
Result<> startBreak(store::Transaction& tx, const StartBreak& command);
Result<Done> endBreak(store::Transaction& tx, const EndBreak& command);

/// What the timers of a planned shift and of a break do.
void followPlan(store::Transaction& tx, ShiftId id);
void lapseBreak(store::Transaction& tx, CourierId id);

} // namespace tiffin::fleet
