#pragma once

#include "dispatch/problem.h"

namespace tiffin::dispatch {

/// Sets what each courier's time is worth to the orders still to come.
void setPrices(Problem& problem, int threads = 1);

} // namespace tiffin::dispatch
