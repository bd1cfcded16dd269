#pragma once

#include "dispatch/search.h"
#include "protocol/reasons.h"

namespace tiffin::dispatch {

inline constexpr std::size_t mostRunnersUp = 3;

/// What the planned stops before `end` add to the cost of a route, term by term. The terms add up to the
/// difference between the route with them and without.
std::vector<CostTerm> termsOf(const Problem& problem, Index courier, const Stops& stops, int end);

/// Why each order but the first is in a trip.
std::vector<BatchVerdict> batchesMade(const Problem& problem, Index courier, const Stops& stops,
                                      TripRange trip);

/// Hands each trip that is about to be committed to the cheapest of all its candidates, whatever the search
/// left undone. So no explanation names a runner-up who was cheaper and free.
void settleDueTrips(Search& search);

/// Why the courier's next trip is theirs and holds what it does.
Reasons explain(Search& search, Index courier, TripRange trip);

} // namespace tiffin::dispatch
