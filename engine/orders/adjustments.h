#pragma once

#include "protocol/counter.h"
#include "store/transaction.h"

/// What is written beside an order's frozen receipt. Each function that writes expects the order to be
/// locked.
namespace tiffin::orders {

/// Voids portions of a line, or substitutes for them, and gives the order its new total. It takes the
/// substitute's stock, and leaves the tickets and the stock of what was voided to the caller.
Result<Adjustment> adjust(store::Transaction& tx, Order& order, const AdjustLine& command);
Result<Adjustment> refund(store::Transaction& tx, const RefundOrder& command);

} // namespace tiffin::orders
