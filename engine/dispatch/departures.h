#pragma once

#include "dispatch/draft.h"
#include "protocol/dispatch.h"

namespace tiffin::dispatch {

/// The first trip of a route that has anything planned.
std::optional<TripRange> nextTrip(const PlanCourier& courier, const Stops& stops);

/// The last moment at which the courier can set off for one of their trips and not make it later.
Secs mustLeaveAt(const Problem& problem, const Draft& draft, Index courier, TripRange trip);

/// The courier's next trip, if waiting for another tick would make it later. Until then it stays open to
/// change.
std::optional<TripRange> dueTrip(const Problem& problem, const Draft& draft, Index courier);

/// The command that commits a route's stops up to `end`, with the arrivals that it promises.
AssignTrip commandFor(const Problem& problem, Index courier, const Stops& stops, int end, Reasons reasons);

} // namespace tiffin::dispatch
