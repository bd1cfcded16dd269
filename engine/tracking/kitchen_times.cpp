#include "tracking/kitchen_times.h"

#include "tracking/by_id.h"

#include <array>

namespace tiffin::tracking {
namespace {

/// Each is near zero for an ordinary order, so that the first carries a kitchen's habit alone.
std::array<double, 5> featuresOf(const KitchenJob& job)
{
    return {1, (toMinutes(job.word) - 15) / 10, std::min(job.queue, 30) / 3.0, std::min(job.lines, 12) - 2.0,
            toMinutes(job.slowDish)};
}

// In minutes for each unit of a feature.
constexpr std::array cityPrior{2.0, 1.5, 1.5, 0.7, 0.5};
constexpr std::array kitchenPrior{4.0, 1.5, 1.0, 0.3, 0.15};
constexpr double cityNoise = 4.5;
constexpr double kitchenNoise = 2;

} // namespace

KitchenTimes::KitchenTimes(const Saved& saved)
    : m_city(saved.city), m_kitchens(byId(saved.kitchens)), m_recipes(byId(saved.recipes))
{
}

KitchenTimes::Saved KitchenTimes::saved() const
{
    return {m_city, listOf(m_kitchens), listOf(m_recipes)};
}

Seconds KitchenTimes::predict(const KitchenJob& job) const
{
    const auto features = featuresOf(job);
    const auto* kitchen = m_kitchens.find(job.restaurant);
    const double minutes = m_city.predict(features) + (kitchen ? kitchen->correction.predict(features) : 0);
    return std::max(job.word + roundSeconds(minutes * 60), job.word / 5);
}

void KitchenTimes::learn(const KitchenJob& job, Seconds took)
{
    const auto features = featuresOf(job);
    const double late = toMinutes(took - job.word);
    auto& own = rowOf(m_kitchens, job.restaurant).correction;
    // Each learns what the other leaves, so that one odd kitchen does not move the predictions for the rest.
    own.learn(features, late - m_city.predict(features), {kitchenPrior, kitchenNoise});
    m_city.learn(features, late - own.predict(features), {cityPrior, cityNoise});
}

std::optional<Seconds> KitchenTimes::cookingTime(RestaurantId restaurant, DishId dish) const
{
    constexpr double averageWeight = 0.3;
    const auto* kitchen = m_kitchens.find(restaurant);
    if (!kitchen || kitchen->dishSeconds.weight == 0)
        return std::nullopt;
    const auto* recipe = m_recipes.find(dish);
    const double average = kitchen->dishSeconds.mean;
    return roundSeconds(recipe ? recipe->seconds.towards(average, averageWeight) : average);
}

Seconds KitchenTimes::beyondAverage(RestaurantId restaurant, DishId dish) const
{
    const auto time = cookingTime(restaurant, dish);
    return time ? *time - roundSeconds(m_kitchens.at(restaurant).dishSeconds.mean) : 0s;
}

void KitchenTimes::learnDish(RestaurantId restaurant, DishId dish, Seconds took)
{
    const double seconds = toSeconds(std::min<Seconds>(took, 90min));
    rowOf(m_kitchens, restaurant).dishSeconds.add(seconds, 200);
    rowOf(m_recipes, dish).seconds.add(seconds, 20);
}

} // namespace tiffin::tracking
