#pragma once

#include "protocol/tracking.h"
#include "store/transaction.h"

/// What an order's customer is shown, and the key to it.
namespace tiffin::orders {

/// Gives a new city its key, from the system's randomness.
void makeTrackingKey(store::Transaction& tx);
TrackingKey trackingKey(store::Transaction& tx);

Result<TrackingToken> getTrackingToken(store::Transaction& tx, const GetTrackingToken& query);
Result<TrackedOrder> getTrackedOrder(store::Transaction& tx, const GetTrackedOrder& query);

} // namespace tiffin::orders
