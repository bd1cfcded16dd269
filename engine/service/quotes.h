#pragma once

#include "protocol/order_taking.h"
#include "service/snapshots.h"

namespace tiffin::service {

/// The sums that placing would freeze, and the time that the kitchen, the streets and the couriers allow.
Result<Quote> quoteOrder(store::Transaction& tx, const Knowledge& known, const QuoteOrder& query);

} // namespace tiffin::service
