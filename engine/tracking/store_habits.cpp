#include "tracking/store_habits.h"

#include "tracking/by_id.h"

#include <cmath>

namespace tiffin::tracking {
namespace {

constexpr double demandHours = 3;

} // namespace

StoreHabits::StoreHabits(const Saved& saved) : m_stores(byId(saved)) {}

StoreHabits::Saved StoreHabits::saved() const
{
    return listOf(m_stores);
}

Seconds StoreHabits::service(RestaurantId store, Seconds usual) const
{
    const auto* known = m_stores.find(store);
    if (!known || known->handoverSeconds.weight == 0)
        return usual;
    return 2 * roundSeconds(known->handoverSeconds.towards(toSeconds(usual) / 2, 2));
}

void StoreHabits::learnHandover(RestaurantId store, Seconds took)
{
    rowOf(m_stores, store).handoverSeconds.add(toSeconds(std::min<Seconds>(took, 10min)), 30);
}

double StoreHabits::demand(RestaurantId store, Time now) const
{
    const auto* known = m_stores.find(store);
    if (!known)
        return 0;
    const double hours = std::max(0.0, toMinutes(now - known->lastOrderAt) / 60);
    return known->demand * std::exp(-hours / demandHours);
}

void StoreHabits::learnOrder(RestaurantId store, Time at)
{
    const double before = demand(store, at);
    auto& known = rowOf(m_stores, store);
    known.demand = before + 1 / demandHours;
    known.lastOrderAt = at;
}

} // namespace tiffin::tracking
