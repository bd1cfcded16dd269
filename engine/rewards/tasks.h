#pragma once

#include "protocol/points.h"
#include "store/transaction.h"

/// The tasks that somebody reports, and what they are worth.
namespace tiffin::rewards {

Result<PointEntry> checkIn(store::Transaction& tx, const CheckIn& command);
/// Call it before a restaurant's hours change, so that new ones cannot excuse a check-in that is overdue.
void holdToHours(store::Transaction& tx, const Restaurant& restaurant);
Result<TaskReceipt> reportTask(store::Transaction& tx, const ReportTask& command);
Result<Done> setPointRules(store::Transaction& tx, const SetPointRules& command);

} // namespace tiffin::rewards
