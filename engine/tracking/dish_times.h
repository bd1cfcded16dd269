#pragma once

#include "core/id_map.h"
#include "core/time.h"
#include "protocol/catalog.h"
#include "tracking/running_mean.h"

#include <map>
#include <span>

namespace tiffin::tracking {

struct CookingTime {
    Seconds time{};
    /// From 0, a guess, toward 1, well measured.
    double trust = 0;
};

/// Learns how long dishes take from a ticket's start to its finish. A dish that a restaurant has not cooked
/// yet is judged by its namesakes on other menus and by that restaurant's speed, or else by its category.
class DishTimes {
public:
    // All are logarithms of seconds, since a slow kitchen is slow by a factor.
    struct Named {
        QString name;
        RunningMean time;
        TIFFIN_FIELDS(name, time)
    };
    struct Recipe {
        DishId id;
        RunningMean time;
        TIFFIN_FIELDS(id, time)
    };
    struct Cooks {
        RestaurantId id;
        RunningMean slowness;
        TIFFIN_FIELDS(id, slowness)
    };
    struct Saved {
        std::vector<Named> categories;
        std::vector<Named> namesakes;
        std::vector<Recipe> recipes;
        std::vector<Cooks> cooks;
        TIFFIN_FIELDS(categories, namesakes, recipes, cooks)
    };

    DishTimes() = default;
    explicit DishTimes(const Saved& saved);
    Saved saved() const;

    /// None until something of its category has been cooked.
    std::optional<CookingTime> of(const Dish& dish) const;
    /// The slowest of an order's dishes, which cook side by side.
    CookingTime slowestOf(std::span<const Dish* const> dishes) const;
    void learn(const Dish& dish, Seconds took);

private:
    std::map<QString, RunningMean> m_categories;
    std::map<QString, RunningMean> m_namesakes;
    IdMap<DishId, Recipe> m_recipes;
    IdMap<RestaurantId, Cooks> m_cooks;
};

} // namespace tiffin::tracking
