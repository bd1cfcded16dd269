#pragma once

#include "store/transaction.h"

namespace tiffin::orders {

/// Checks an order, takes its stock, and writes it as placed with its frozen lines and receipt.
Result<Order> place(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command);

/// Refuses with ErrorCode::Closed an order that would start outside the hours or during a pause.
Result<> checkOpen(store::Transaction& tx, const Restaurant& restaurant, Time start);

} // namespace tiffin::orders
