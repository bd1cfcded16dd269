#pragma once

#include "client/what_if.h"
#include "core/random.h"

namespace tiffin::simulation {

/// Makes up what the record lacks: the doors of erased customers, and where couriers started.
PastDay withGapsFilled(PastDay day, Random random);

/// The day as it would have been set out. Its gaps must have been filled.
///
/// Couriers and orders are taken away or copied evenly over the day. A copied order has a time near its
/// model's and another real door about as far off, and kitchens slow with their queues as they did that day.
Result<PastDay> changedDay(PastDay day, const WhatIfChange& change, const Random& random);

} // namespace tiffin::simulation
