#pragma once

#include "protocol/billing.h"
#include "protocol/closing.h"
#include "store/transaction.h"

/// One restaurant's bills over a business day.
namespace tiffin::dining {

Result<Paged<PaidBill>> listPaidBills(store::Transaction& tx, const ListPaidBills& query);
/// Fills in the report's dine-in.
void addTakings(store::Transaction& tx, RestaurantId restaurant, ClosingReport& report);
/// The bills whose sums are not those of their items, or whose parts or refunds do not fit their total.
std::vector<std::int64_t> faultyBills(store::Transaction& tx);

} // namespace tiffin::dining
