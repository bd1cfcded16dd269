#pragma once

#include "protocol/pay.h"
#include "store/transaction.h"

namespace tiffin::fleet {

/// Writes entries for one courier, and adds them to the courier's balance.
void book(store::Transaction& tx, CourierId courier, std::vector<LedgerEntry> entries);
Result<Done> correctLedger(store::Transaction& tx, const CorrectLedger& command);
/// Replaces each reason that names a customer, among the corrections of the couriers who had their orders.
/// Call it while the orders still have their details.
void eraseReasonsNaming(store::Transaction& tx, CustomerId customer);
/// It leaves the courier's shift as it is.
Result<Settlement> settle(store::Transaction& tx, const SettleCourier& command);

/// The sums of a settlement's entries, or else of those that are not settled.
Tally tallyOf(store::Transaction& tx, CourierId courier, std::optional<SettlementId> settlement);

Result<std::vector<Balance>> listBalances(store::Transaction& tx, const ListBalances& query);
Result<Paged<LedgerEntry>> listEntries(store::Transaction& tx, const ListEntries& query);
Result<Paged<Settlement>> listSettlements(store::Transaction& tx, const ListSettlements& query);

} // namespace tiffin::fleet
