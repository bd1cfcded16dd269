#pragma once

#include "dispatch/candidates.h"

namespace tiffin::dispatch {

/// One min-cost assignment in each map cell, in which a courier gains at most one trip. It gives back the
/// trips that are left.
std::vector<Stops> assignOnce(const Problem& problem, const Candidates& candidates, Draft& draft,
                              std::vector<Stops> trips, Scope scope = {}, int threads = 1);

/// Assigns unplaced orders, round after round and with fresh candidates, until no courier can take another.
void assignOrders(const Problem& problem, Candidates& candidates, Draft& draft, std::span<const Index> orders,
                  int threads);

/// The `matching` policy: assigns the orders, batches those that gain by it, and assigns the trips afresh.
void planByMatching(const Problem& problem, Candidates& candidates, Draft& draft, int threads);

std::vector<Stops> singleTrips(std::span<const Index> orders);

} // namespace tiffin::dispatch
