#pragma once

#include "protocol/past_orders.h"
#include "store/transaction.h"

namespace tiffin::orders {

Result<FindPastOrders::Reply> findPastOrders(store::Transaction& tx, const FindPastOrders& query);

} // namespace tiffin::orders
