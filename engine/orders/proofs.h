#pragma once

#include "protocol/tracking.h"
#include "store/transaction.h"

/// What a courier carries to a door, and how they show that it got there.
namespace tiffin::orders {

Result<PackingList> getPackingList(store::Transaction& tx, const GetPackingList& query);
Result<Proof> getProof(store::Transaction& tx, const GetProof& query);

/// Keeps the proof of a locked order, or counts a wrong PIN. It does not move the order.
Result<DeliveryOutcome> takeProof(store::Transaction& tx, const ProveDelivery& command);
/// Refuses a courier's own phone a delivery with no proof, where the city asks for one.
Result<> checkProven(store::Transaction& tx, OrderId order);

void erasePhotos(store::Transaction& tx, CustomerId customer);

} // namespace tiffin::orders
