#pragma once

#include "store/transaction.h"

namespace tiffin::orders {

/// Checks an order, takes its stock, and writes it as placed with its frozen lines and receipt.
Result<Order> place(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command);

// The steps of placing that write nothing, which a quote takes too.

Result<> checkLines(const PlaceOrder& command);
Result<> checkDue(store::Transaction& tx, std::optional<Time> due);
Result<> checkCharges(store::Transaction& tx, const PlaceOrder& command, const Receipt& receipt);
/// Refuses with ErrorCode::Closed an order that would start outside the hours or during a pause.
Result<> checkOpen(store::Transaction& tx, const Restaurant& restaurant, Time start);

/// How long before its set time an order starts in the kitchen.
Seconds leadOf(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind);
Time startOf(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind, std::optional<Time> due);

Result<OrderLine> copyLine(const Dish& dish, const PlaceOrder::Line& wanted);
/// A parcel's subtotal is the price of its goods.
Receipt receiptFor(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command,
                   std::span<const OrderLine> lines);

} // namespace tiffin::orders
