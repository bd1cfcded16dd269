#pragma once

#include "store/transaction.h"

/// Orders as history: reading them, and erasing what is personal.
namespace tiffin::orders {

/// As the order was placed.
std::vector<OrderLine> placedLinesOf(store::Transaction& tx, OrderId order);
/// After any voids and substitutions.
std::vector<OrderLine> linesOf(store::Transaction& tx, OrderId order);
/// All but its moves.
OrderRecord recordOf(store::Transaction& tx, const Order& order);
/// Whether it is paid at the door or the counter, rather than in advance.
bool isForCash(const OrderRecord& record);
/// The adjusted orders whose total is not that of their lines, or that were refunded more than was paid.
std::vector<std::int64_t> faultyAdjusted(store::Transaction& tx);
Result<OrderRecord> getOrder(store::Transaction& tx, const GetOrder& query);
Result<OrderFigures> getFigures(store::Transaction& tx, const GetOrderFigures& query);

/// Blanks the details of all the customer's orders. It is refused while one is live, as its courier still
/// needs them.
Result<> eraseDetails(store::Transaction& tx, CustomerId customer);

} // namespace tiffin::orders
