#pragma once

#include "dispatch/draft.h"
#include "dispatch/planner.h"

namespace tiffin::dispatch {

/// What the next tick needs of a draft.
std::vector<LaterTrips> laterTripsOf(const Problem& problem, const Draft& draft);

/// Puts the last tick's trips into an empty draft, as far as their orders are still open and they keep the
/// rules.
void carryOver(const Problem& problem, std::span<const LaterTrips> later, Draft& draft, int threads);

} // namespace tiffin::dispatch
