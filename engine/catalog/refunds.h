#pragma once

#include "core/money.h"
#include "core/result.h"

namespace tiffin::catalog {

/// Refuses a refund of nothing, and one that would give back more of an order or a bill than was paid.
Result<> checkRefund(Money amount, Money paid, Money refunded);

} // namespace tiffin::catalog
