#pragma once

#include "dispatch/candidates.h"
#include "protocol/reasons.h"

namespace tiffin::dispatch {

/// The `nearest` policy: gives each order in turn to the courier, busy or not, who can collect it soonest.
/// It returns what decided each, by order.
std::map<Index, Reasons> planByNearest(const Problem& problem, Candidates& candidates, Draft& draft);

} // namespace tiffin::dispatch
