#pragma once

#include "dispatch/snapshot.h"

namespace tiffin::dispatch {

/// How much notice each restaurant gives: the time from an order's placing until its food is ready. One that
/// gives little needs a courier waiting nearby, and one that gives much does not.
struct Notice {
    struct Usual {
        RestaurantId id;
        /// How many orders the mean rests on.
        float orders = 0;
        float minutes = 0;
    };

    /// In order of id.
    std::vector<Usual> restaurants;
    OrderId lastCounted;
};

/// Counts the orders that are new in the snapshot. The result has a row for each of its restaurants.
Notice withNewOrders(const Notice& known, const Snapshot& snapshot);

} // namespace tiffin::dispatch
