#pragma once

#include "store/transaction.h"

/// The points that Tiffin awards from what it sees of an order. A restaurant's own taps earn only once a
/// courier has borne them out, so a collection, which no outsider sees, earns nothing here.
namespace tiffin::rewards {

/// What the kitchen and the fleet know as an order is picked up.
struct PickupFacts {
    /// Since when the courier has been at the restaurant for this order. None if they never said.
    std::optional<Time> courierThereSince;
    /// The restaurant itself said that it was ready.
    bool markedReady = false;
    /// A cook then reopened part of it.
    bool recalled = false;
};

void judgePickup(store::Transaction& tx, const Order& order, const PickupFacts& facts);
/// Of an order that has just been delivered, rejected or cancelled.
void judgeEnding(store::Transaction& tx, const Order& order, std::optional<EndReason> reason);
/// Call it before the order's promise is moved.
void judgePushBack(store::Transaction& tx, const Order& order);
void judgeAdjustment(store::Transaction& tx, const Adjustment& adjustment);

} // namespace tiffin::rewards
