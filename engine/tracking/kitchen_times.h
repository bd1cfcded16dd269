#pragma once

#include "core/id_map.h"
#include "core/ids.h"
#include "core/time.h"
#include "tracking/dish_times.h"
#include "tracking/regression.h"

namespace tiffin::tracking {

/// What is known of an order when its kitchen takes it on.
struct KitchenJob {
    RestaurantId restaurant;
    /// How long the restaurant says that it will take.
    Seconds word{};
    /// The other orders that the kitchen has not finished.
    int queue = 0;
    int lines = 0;
    CookingTime slowestDish;
};

/// Learns how long kitchens take. A prediction moves from the restaurant's word to the time of the order's
/// slowest dish as that comes to be trusted. It is then corrected by how the city's kitchens have differed
/// from such predictions, and by how this one differs from the city's. With no history it is the word.
class KitchenTimes {
public:
    struct Kitchen {
        RestaurantId id;
        Regression correction;
        TIFFIN_FIELDS(id, correction)
    };
    struct Saved {
        Regression city;
        std::vector<Kitchen> kitchens;
        TIFFIN_FIELDS(city, kitchens)
    };

    KitchenTimes() = default;
    explicit KitchenTimes(const Saved& saved);
    Saved saved() const;

    Seconds predict(const KitchenJob& job) const;
    void learn(const KitchenJob& job, Seconds took);

private:
    Regression m_city;
    IdMap<RestaurantId, Kitchen> m_kitchens;
};

} // namespace tiffin::tracking
