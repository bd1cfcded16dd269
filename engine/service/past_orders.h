#pragma once

#include "protocol/what_if.h"
#include "store/transaction.h"

/// The part of a past day that the tables of orders hold.
namespace tiffin::service {

/// Those that were to start in the span, without their couriers' arrivals.
std::vector<DayOrder> readPastOrders(store::Transaction& tx, Time from, Time until);
/// What couriers earned by them, without tips and corrections.
Money payForOrders(store::Transaction& tx, Time from, Time until);
/// What came of the offers for them.
std::map<CourierId, OfferTally> offersForOrders(store::Transaction& tx, Time from, Time until);
int countOrders(store::Transaction& tx, Time from, Time until);
/// The latest time before this one at which an order was to start.
std::optional<Time> lastStartBefore(store::Transaction& tx, Time time);

} // namespace tiffin::service
