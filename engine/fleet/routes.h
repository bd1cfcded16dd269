#pragma once

#include "protocol/dispatch.h"
#include "store/transaction.h"

/// A locked route also guards its courier's shift and offers. Orders are locked before routes.
namespace tiffin::fleet {

/// Locks a route. With a version, it must still have that one, or the refusal says who changed it.
Result<Route> lockRoute(store::Transaction& tx, CourierId courier, std::optional<int> version = {});
/// The same, but refused to any other courier.
Result<Route> lockOwnRoute(store::Transaction& tx, CourierId courier);

/// Replaces the stops and raises the version.
void setStops(store::Transaction& tx, Route& route, std::vector<Stop> stops);
/// Takes off the stop that has just been made.
void completeStop(store::Transaction& tx, Route& route, StopKind kind, OrderId order);
/// The trip that an order joins as it is picked up: that of the orders in the bag, or else a new one.
TripId tripAtPickup(store::Transaction& tx, const Route& route);

Result<Done> reportArrival(store::Transaction& tx, const ReportArrival& command);
Result<Done> suggestWaiting(store::Transaction& tx, const SuggestWaiting& command);

} // namespace tiffin::fleet
