#pragma once

#include "protocol/order_taking.h"
#include "store/transaction.h"

namespace tiffin::orders {

Result<CustomerHistory> lookUpCustomer(store::Transaction& tx, const LookUpCustomer& query);

} // namespace tiffin::orders
