#pragma once

#include "protocol/points.h"
#include "store/transaction.h"

/// The tasks that somebody reports, and what they are worth.
namespace tiffin::rewards {

Result<PointEntry> checkIn(store::Transaction& tx, const CheckIn& command);
/// Takes the restaurant as it was before its hours changed, so that new ones cannot excuse a check-in that is
/// overdue.
void holdToHours(store::Transaction& tx, const Restaurant& restaurant);
/// Takes the day's check-in back if a pause or new hours shut the restaurant before it had been open a while.
void holdToCheckIn(store::Transaction& tx, const Restaurant& before, const Restaurant& after);
Result<TaskReceipt> reportTask(store::Transaction& tx, const ReportTask& command);
Result<Done> setPointRules(store::Transaction& tx, const SetPointRules& command);

} // namespace tiffin::rewards
