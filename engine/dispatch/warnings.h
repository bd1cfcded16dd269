#pragma once

#include "dispatch/problem.h"
#include "protocol/dispatch.h"

namespace tiffin::dispatch {

/// The soft rules that the planned stops of a timed route break, in a dispatcher's words.
std::vector<Warning> warningsFor(const Problem& problem, Index courier, const Stops& stops);
/// The same for a timed drop-off of a batch.
void warnOfBatch(const Problem& problem, const PlanStop& dropoff, std::vector<Warning>& warnings);

} // namespace tiffin::dispatch
