#pragma once

#include "core/random.h"
#include "dispatch/districts.h"
#include "dispatch/draft.h"
#include "protocol/dispatch.h"

namespace tiffin::dispatch {

/// Where idle couriers had better wait: wherever the coming orders gain more by it than the ride costs.
std::vector<SuggestWaiting> suggestWaiting(const Problem& problem, const Districts& districts,
                                           const Draft& draft, Random random);

} // namespace tiffin::dispatch
