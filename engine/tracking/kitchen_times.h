#pragma once

#include "core/id_map.h"
#include "core/ids.h"
#include "core/time.h"
#include "tracking/regression.h"
#include "tracking/running_mean.h"

namespace tiffin::tracking {

/// What is known of an order when its kitchen takes it on.
struct KitchenJob {
    RestaurantId restaurant;
    /// How long the restaurant says that it will take.
    Seconds word{};
    /// The other orders that the kitchen has not finished.
    int queue = 0;
    int lines = 0;
    /// How much longer its slowest dish cooks than the restaurant's average one.
    Seconds slowDish{};
};

/// Learns how long kitchens take. A prediction is the restaurant's word, corrected by how the city's kitchens
/// differ from theirs and then by how this one differs from the city's. With no history it is the word.
class KitchenTimes {
public:
    struct Kitchen {
        RestaurantId id;
        Regression correction;
        RunningMean dishSeconds;
        TIFFIN_FIELDS(id, correction, dishSeconds)
    };
    struct Recipe {
        DishId id;
        RunningMean seconds;
        TIFFIN_FIELDS(id, seconds)
    };
    struct Saved {
        Regression city;
        std::vector<Kitchen> kitchens;
        std::vector<Recipe> recipes;
        TIFFIN_FIELDS(city, kitchens, recipes)
    };

    KitchenTimes() = default;
    explicit KitchenTimes(const Saved& saved);
    Saved saved() const;

    Seconds predict(const KitchenJob& job) const;
    void learn(const KitchenJob& job, Seconds took);

    /// From a ticket's start to its finish. None until the restaurant has cooked something.
    std::optional<Seconds> cookingTime(RestaurantId restaurant, DishId dish) const;
    Seconds beyondAverage(RestaurantId restaurant, DishId dish) const;
    void learnDish(RestaurantId restaurant, DishId dish, Seconds took);

private:
    Regression m_city;
    IdMap<RestaurantId, Kitchen> m_kitchens;
    IdMap<DishId, Recipe> m_recipes;
};

} // namespace tiffin::tracking
