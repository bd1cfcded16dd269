#pragma once

#include "dispatch/districts.h"

namespace tiffin::dispatch {

/// Sets what the orders still to come stand to lose by a trip: the price of each courier's time, the cost of
/// taking them from where they are, and the remoteness of each place at which a route may end.
void setPrices(Problem& problem, const Districts& districts, int threads = 1);

} // namespace tiffin::dispatch
