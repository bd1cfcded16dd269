#pragma once

#include "catalog/delivery_terms.h"

namespace tiffin::orders {

/// Checks an order, takes its stock, and writes it as placed with its frozen lines and receipt.
Result<Order> place(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command);

/// Takes the next number of the day on which the kitchen sees an order, so that no two on a screen share one.
int dailyNumber(store::Transaction& tx, Time start);

// The steps of placing that write nothing, which a quote takes too.

Result<> checkLines(const PlaceOrder& command);
Result<> checkDue(store::Transaction& tx, std::optional<Time> due);
Result<> checkReach(const Restaurant& restaurant, GeoPoint dropoff);
Result<> checkCharges(store::Transaction& tx, const PlaceOrder& command, const Receipt& receipt,
                      const catalog::DeliveryTerms& terms);
/// A collection has none: no fee, no minimum and no refusal.
catalog::DeliveryTerms termsFor(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind,
                                std::optional<GeoPoint> dropoff, Time start);
/// Refuses with ErrorCode::Closed an order that would start outside the hours or during a pause.
Result<> checkOpen(store::Transaction& tx, const Restaurant& restaurant, Time start);

/// How long before its set time an order starts in the kitchen.
Seconds leadOf(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind);
Time startOf(store::Transaction& tx, const Restaurant& restaurant, OrderKind kind, std::optional<Time> due);

Result<OrderLine> copyLine(const Dish& dish, const PlaceOrder::Line& wanted);
/// A parcel's subtotal is the price of its goods.
Receipt receiptFor(store::Transaction& tx, const Restaurant& restaurant, const PlaceOrder& command,
                   std::span<const OrderLine> lines, Money deliveryFee);

} // namespace tiffin::orders
