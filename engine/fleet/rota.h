#pragma once

#include "protocol/shifts.h"
#include "store/transaction.h"

/// The record of shifts, planned and worked.
namespace tiffin::fleet {

Result<std::vector<Shift>> planShift(store::Transaction& tx, const PlanShift& command);
Result<Done> cancelShift(store::Transaction& tx, const CancelShift& command);
Result<Paged<Shift>> listShifts(store::Transaction& tx, const ListShifts& query);

// For the rest, the courier's route must be locked.

std::optional<Shift> workingShiftOf(store::Transaction& tx, CourierId courier);
/// The shift that is planned for now, or to begin within `early`.
std::optional<Shift> plannedShiftOf(store::Transaction& tx, CourierId courier, Seconds early);
/// Starts the planned shift, or else one without a plan.
Shift openShift(store::Transaction& tx, CourierId courier, std::optional<Shift> planned);
void closeShift(store::Transaction& tx, Shift& shift, ShiftState state);
void cancelPlansOf(store::Transaction& tx, CourierId courier);

} // namespace tiffin::fleet
