#pragma once

#include "core/id_map.h"
#include "core/ids.h"
#include "core/time.h"
#include "tracking/running_mean.h"

namespace tiffin::tracking {

/// Learns how long couriers spend at each store, and how much is ordered from it.
class StoreHabits {
public:
    struct Store {
        RestaurantId id;
        RunningMean handoverSeconds;
        /// Orders an hour, as it stood at the last of them.
        double demand = 0;
        Time lastOrderAt;
        TIFFIN_FIELDS(id, handoverSeconds, demand, lastOrderAt)
    };
    using Saved = std::vector<Store>;

    StoreHabits() = default;
    explicit StoreHabits(const Saved& saved);
    Saved saved() const;

    /// The whole stop, of which half comes before the hand-over. With no history it is `usual`.
    Seconds service(RestaurantId store, Seconds usual) const;
    /// From a courier's arrival to the hand-over of food that was waiting.
    void learnHandover(RestaurantId store, Seconds took);

    /// Orders an hour, the older counting for less.
    double demand(RestaurantId store, Time now) const;
    void learnOrder(RestaurantId store, Time at);

private:
    IdMap<RestaurantId, Store> m_stores;
};

} // namespace tiffin::tracking
