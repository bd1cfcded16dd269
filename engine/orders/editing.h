#pragma once

#include "protocol/interventions.h"
#include "store/transaction.h"

/// A dispatcher's changes to an order that has been placed.
namespace tiffin::orders {

/// The times that an order would have with another set time, or with none.
struct Schedule {
    std::optional<Time> dueAt;
    Time startAt;
    Time targetAt;
    std::optional<Time> promisedReadyAt;
};

Result<Schedule> reschedule(store::Transaction& tx, const Order& order, std::optional<Time> due);
Result<> checkDropoff(store::Transaction& tx, const Order& order, GeoPoint dropoff);
std::optional<ZoneId> zoneOf(store::Transaction& tx, const Order& order, GeoPoint dropoff);

/// Writes as placed a copy of a locked, failed order, with its lines and prices as they last stood.
Result<Order> placeAgain(store::Transaction& tx, const Order& failed, const ResendOrder& command);

} // namespace tiffin::orders
