#include "catalog/menu_days.h"

#include "hours/business_day.h"
#include "store/timers.h"

namespace tiffin::catalog {
namespace {

void moveDishTimer(store::Transaction& tx, TimerKind kind, DishId dish, std::optional<Time> dueAt)
{
    store::cancelTimer(tx, kind, dish.value);
    if (dueAt)
        store::setTimer(tx, kind, dish.value, *dueAt);
}

/// None if another engine has fired the timer, or an edit has replaced it.
std::optional<Dish> dishOfDue(store::Transaction& tx, const Timer& timer)
{
    auto dish = tx.lock<Dish>({timer.subject});
    return tx.lock<Timer>(timer.id) ? dish : std::nullopt;
}

} // namespace

Time nextBusinessDay(store::Transaction& tx, RestaurantId restaurant)
{
    return hours::businessDayAt(tx.now(), tx.get<Restaurant>(restaurant), tx.city()).until;
}

void retimeDish(store::Transaction& tx, const Dish& before, const Dish& dish)
{
    if (dish.soldOutUntil != before.soldOutUntil)
        moveDishTimer(tx, TimerKind::DishReturn, dish.id, dish.soldOutUntil);
    if (dish.dailyStock.has_value() != before.dailyStock.has_value()) {
        moveDishTimer(tx, TimerKind::StockReset, dish.id,
                      dish.dailyStock ? std::optional(nextBusinessDay(tx, dish.restaurantId)) : std::nullopt);
    }
}

void retimeMenu(store::Transaction& tx, RestaurantId restaurant)
{
    const auto turn = nextBusinessDay(tx, restaurant);
    for (auto& dish : tx.lockAll<Dish>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant)) {
        if (dish.soldOutUntil)
            tx.change(dish, [&](Dish& edited) { edited.soldOutUntil = turn; });
        retimeDish(tx, {}, dish);
    }
}

void bringBack(store::Transaction& tx, const Timer& timer)
{
    auto dish = dishOfDue(tx, timer);
    if (!dish)
        return;
    store::cancelTimer(tx, timer.kind, timer.subject);
    tx.change(*dish, [](Dish& back) {
        back.soldOut = false;
        back.soldOutUntil.reset();
    });
}

void resetStock(store::Transaction& tx, const Timer& timer)
{
    auto dish = dishOfDue(tx, timer);
    if (!dish)
        return;
    moveDishTimer(tx, timer.kind, dish->id, nextBusinessDay(tx, dish->restaurantId));
    tx.change(*dish, [](Dish& stocked) { stocked.stock = stocked.dailyStock; });
}

} // namespace tiffin::catalog
