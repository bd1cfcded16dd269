#pragma once

#include "dispatch/problem.h"

namespace tiffin::dispatch {

struct Timing {
    /// Where and when the courier is free again.
    Index endNode = 0;
    Secs endsAt = 0;
    Secs riding = 0;
    /// The time to spare before planned trips.
    Secs idle = 0;
    int plannedTrips = 0;
};

/// The one timing of a route, for every policy and preview. It fills in each stop's times.
///
/// A hand-over comes half the service time after arriving, and not before the food is ready. The courier
/// leaves half the service time later. Pickups in a row at one restaurant are one visit.
Timing timeRoute(const Problem& problem, const PlanCourier& courier, Stops& stops);

} // namespace tiffin::dispatch
