#pragma once

#include "protocol/nearby.h"
#include "store/transaction.h"

namespace tiffin::catalog {

Result<std::vector<NearbyRestaurant>> findNearby(store::Transaction& tx, const FindNearby& query);

} // namespace tiffin::catalog
