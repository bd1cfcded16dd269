#pragma once

#include "store/transaction.h"

namespace tiffin::service {

/// Takes what is wrong and the ids of the rows that it is wrong with, of which there may be none.
using Blame = std::function<void(const QString& problem, const std::vector<std::int64_t>& ids)>;

/// Recomputes balances and settlements from the ledger, and holds the ledger to the orders and the shifts to
/// the couriers.
void checkFleet(store::Transaction& tx, const Blame& blame);
/// Recomputes the search index.
void checkSearch(store::Transaction& tx, const Blame& blame);
/// Recomputes the archive that reports read.
void checkReports(store::Transaction& tx, const Blame& blame);

} // namespace tiffin::service
