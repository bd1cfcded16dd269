#pragma once

#include "store/transaction.h"

/// Orders as history: reading them, and erasing what is personal.
namespace tiffin::orders {

std::vector<OrderLine> linesOf(store::Transaction& tx, OrderId order);
Result<OrderRecord> getOrder(store::Transaction& tx, const GetOrder& query);
Result<OrderFigures> getFigures(store::Transaction& tx, const GetOrderFigures& query);

/// Blanks the details of all the customer's orders. It is refused while one is live, as its courier still
/// needs them.
Result<> eraseDetails(store::Transaction& tx, CustomerId customer);

} // namespace tiffin::orders
