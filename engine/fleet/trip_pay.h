#pragma once

#include "store/transaction.h"

/// Books what couriers earn and collect, in the transaction that causes it. The courier's route must be
/// locked.
namespace tiffin::fleet {

/// For an order that has just been picked up, while its stop is still on the route.
void bookPickup(store::Transaction& tx, const Order& order, const Route& route);
/// For an order that has just been delivered or has failed, while its spell with the courier is still live.
void bookEnding(store::Transaction& tx, const Order& order);
/// For a courier whose load of this trip has just gone to another.
void bookHandOver(store::Transaction& tx, CourierId giver, TripId trip);
/// For a failed order that the courier has just brought back to its restaurant.
void bookReturn(store::Transaction& tx, CourierId courier, OrderId order);
/// Since when the courier has been at the order's restaurant, if they have said so. Standing there before the
/// order was theirs is no waiting.
std::optional<Time> waitingSince(store::Transaction& tx, const Order& order, const Route& route);

} // namespace tiffin::fleet
