#include "tracking/dish_times.h"

#include "tracking/by_id.h"

#include <cmath>

namespace tiffin::tracking {
namespace {

RunningMean meanNamed(const std::map<QString, RunningMean>& means, const QString& name)
{
    const auto found = means.find(name);
    return found == means.end() ? RunningMean() : found->second;
}

std::vector<DishTimes::Named> namedList(const std::map<QString, RunningMean>& means)
{
    std::vector<DishTimes::Named> list;
    list.reserve(means.size());
    for (const auto& [name, time] : means)
        list.push_back({name, time});
    return list;
}

} // namespace

DishTimes::DishTimes(const Saved& saved) : m_recipes(byId(saved.recipes)), m_cooks(byId(saved.cooks))
{
    for (const auto& [name, time] : saved.categories)
        m_categories[name] = time;
    for (const auto& [name, time] : saved.namesakes)
        m_namesakes[name] = time;
}

DishTimes::Saved DishTimes::saved() const
{
    return {namedList(m_categories), namedList(m_namesakes), listOf(m_recipes), listOf(m_cooks)};
}

std::optional<CookingTime> DishTimes::of(const Dish& dish) const
{
    const auto category = meanNamed(m_categories, dish.category);
    if (category.weight == 0)
        return std::nullopt;
    const auto namesakes = meanNamed(m_namesakes, dish.name);
    const auto* recipe = m_recipes.find(dish.id);
    const auto* cooks = m_cooks.find(dish.restaurantId);
    const auto own = recipe ? recipe->time : RunningMean();

    // Its own tickets are among its namesakes' too, and already hold this kitchen's speed.
    const double others = namesakes.weight > 0 ? std::max(0.0, 1 - own.weight / namesakes.weight) : 1;
    const double slowness = cooks ? cooks->slowness.towards(0, 1.5) * others : 0;
    const double logSeconds = own.towards(namesakes.towards(category.mean, 0.1) + slowness, 2);
    const double evidence = own.weight + std::min(namesakes.weight, 3.0);
    return CookingTime{roundSeconds(std::exp(logSeconds)), evidence / (evidence + 0.7)};
}

CookingTime DishTimes::slowestOf(std::span<const Dish* const> dishes) const
{
    std::vector<CookingTime> times;
    for (const auto* dish : dishes) {
        const auto time = of(*dish);
        if (!time)
            return {};
        times.push_back(*time);
    }
    if (times.empty())
        return {};
    auto slowest = std::ranges::max(times, {}, &CookingTime::time);
    for (const auto& other : times) {
        // A dish that is only guessed at may turn out to be the slowest.
        if (other.trust == 0 && other.time * 3 > slowest.time * 2)
            slowest.trust /= 2;
    }
    return slowest;
}

void DishTimes::learn(const Dish& dish, Seconds took)
{
    // A cook who taps Start and Done together has measured nothing.
    if (took < 15s)
        return;
    double sample = std::log(toSeconds(std::min<Seconds>(took, 2h)));
    auto& namesakes = m_namesakes[dish.name];
    auto& own = rowOf(m_recipes, dish.id).time;
    if (own.weight >= 2)
        sample = std::clamp(sample, own.mean - 0.35, own.mean + 0.35);
    if (namesakes.weight > own.weight)
        rowOf(m_cooks, dish.restaurantId).slowness.add(sample - namesakes.mean, 40);
    m_categories[dish.category].add(sample, 500);
    namesakes.add(sample, 200);
    own.add(sample, 20);
}

} // namespace tiffin::tracking
