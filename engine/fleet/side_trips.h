#pragma once

#include "protocol/interventions.h"
#include "store/transaction.h"

/// Rides that are no order's stop. A courier's locked route guards theirs.
namespace tiffin::fleet {

/// The live ones, oldest first.
std::vector<SideTrip> sideTripsOf(store::Transaction& tx, CourierId courier);
/// Sends the route's courier on it. Food for a restaurant to which they are already going joins that trip.
void addSideTrip(store::Transaction& tx, Route& route, SideTrip trip);
/// Ends one that will not be made.
void dropSideTrip(store::Transaction& tx, SideTrip& trip);
Result<Done> finishSideTrip(store::Transaction& tx, const FinishSideTrip& command);
/// Ends those that a stop which has just been made shows to be done, or to be needless.
void followSideTrips(store::Transaction& tx, CourierId courier, const Stop& made);

} // namespace tiffin::fleet
