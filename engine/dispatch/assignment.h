#pragma once

#include "dispatch/stops.h"

namespace tiffin::dispatch {

/// A courier who could take a trip, and what that would cost.
struct Bid {
    Index courier = 0;
    double cost = 0;
};

struct TripBids {
    std::vector<Bid> bids;
    /// The cost of giving the trip to none of them.
    double unassigned = 0;
};

/// Gives each trip at most one courier and each courier at most one trip, at the least cost in all. For each
/// trip it returns the position of the winning bid, or `nobody`.
std::vector<Index> solveAssignment(std::span<const TripBids> trips);

} // namespace tiffin::dispatch
