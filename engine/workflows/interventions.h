#pragma once

#include "protocol/interventions.h"
#include "store/handlers.h"

namespace tiffin::workflows {

/// Roughly where a courier is, from an engine's memory.
using CourierLocator = std::function<std::optional<GeoPoint>(CourierId)>;

void addInterventionHandlers(store::Handlers& handlers, const CourierLocator& placeOf);

Result<Order> editOrder(store::Transaction& tx, const EditOrder& command);
/// Whether its courier, if it has one, loses an order that is given a new address or time.
bool leavesCourier(const Order& order, Time startAt, Time now);

Result<Done> relieveCourier(store::Transaction& tx, const RelieveCourier& command);
Result<Done> handOverLoad(store::Transaction& tx, const HandOverLoad& command, const CourierLocator& placeOf);
/// The orders in the courier's bag. It is refused if there are none.
Result<std::vector<OrderId>> loadOf(store::Transaction& tx, const Route& route);

Result<Done> returnOrders(store::Transaction& tx, const ReturnOrders& command);
Result<> checkReturnable(store::Transaction& tx, const Order& order);
Result<Order> resendOrder(store::Transaction& tx, const ResendOrder& command);

/// The orders that have a stop among these.
std::vector<OrderId> ordersOn(std::span<const Stop> stops);
} // namespace tiffin::workflows
