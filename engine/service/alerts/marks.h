#pragma once

#include "protocol/alerts.h"
#include "store/transaction.h"

/// Dispatchers' claims and snoozes.
namespace tiffin::service {

Result<Done> claimAlert(store::Transaction& tx, const ClaimAlert& command);
Result<Done> snoozeAlert(store::Transaction& tx, const SnoozeAlert& command);
Result<Done> clearAlertMarks(store::Transaction& tx, const ClearAlertMarks& command);

} // namespace tiffin::service
