#pragma once

#include "dispatch/candidates.h"
#include "dispatch/planner.h"

namespace tiffin::dispatch {

/// The `genetic` policy: matches the orders that the draft lacks, and then evolves it, map cell by map cell.
/// The search never makes the draft costlier.
std::vector<PlanCell> planByEvolution(const Problem& problem, Candidates& candidates, Draft& draft,
                                      const PlanOptions& options);

} // namespace tiffin::dispatch
