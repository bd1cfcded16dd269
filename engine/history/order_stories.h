#pragma once

#include "protocol/rewind.h"
#include "store/transaction.h"

namespace tiffin::history {

Result<OrderStory> getOrderStory(store::Transaction& tx, const GetOrderStory& query);
Result<LateOrders> listLateOrders(store::Transaction& tx, const ListLateOrders& query);

} // namespace tiffin::history
