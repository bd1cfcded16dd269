#include "accounts/accounts.h"
#include "catalog/customers.h"
#include "catalog/menus.h"
#include "catalog/restaurants.h"
#include "dining/floor_plan.h"
#include "fleet/couriers.h"
#include "fleet/trackers.h"
#include "kitchen/bumps.h"
#include "orders/records.h"
#include "rewards/tasks.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct DirectoryText {
    Q_DECLARE_TR_FUNCTIONS(Directory)
};

Result<Restaurant> editRestaurant(store::Transaction& tx, const EditRestaurant& command)
{
    const auto before = catalog::lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(before);
    auto edited = catalog::editRestaurant(tx, command);
    if (edited && (edited->openingHours != before->openingHours || edited->holidays != before->holidays)) {
        rewards::holdToHours(tx, *before);
        rewards::holdToCheckIn(tx, *before, *edited);
    }
    return edited;
}

Result<Done> pauseRestaurant(store::Transaction& tx, const PauseRestaurant& command)
{
    const auto before = catalog::lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(before);
    TIFFIN_TRY(catalog::pauseRestaurant(tx, command));
    rewards::holdToCheckIn(tx, *before, tx.get<Restaurant>(before->id));
    return Done{};
}

Result<Done> removeRestaurant(store::Transaction& tx, const RemoveRestaurant& command)
{
    auto restaurant = catalog::lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(restaurant);
    const auto live =
        tx.select<Order>("closed_at IS NULL AND restaurant_id = ? ORDER BY id LIMIT 1", restaurant->id);
    if (!live.empty()) {
        return Error{ErrorCode::Conflict,
                     DirectoryText::tr("%1 still has order #%2. Finish or cancel its orders first; pausing "
                                       "it stops new ones.")
                         .arg(restaurant->name, QString::number(live.front().number))};
    }
    TIFFIN_TRY(dining::clearFloor(tx, restaurant->id));
    for (auto& left :
         tx.select<Ticket>("closed_at IS NULL AND restaurant_id = ? ORDER BY id", restaurant->id))
        TIFFIN_TRY(kitchen::acknowledgeVoid(tx, left));
    fleet::releaseCouriersOf(tx, restaurant->id);
    accounts::removeAccountsOf(tx, restaurant->id);
    catalog::closeForGood(tx, *restaurant);
    return Done{};
}

Result<Dish> addDish(store::Transaction& tx, const AddDish& command)
{
    TIFFIN_TRY(catalog::lockRestaurant(tx, command.restaurantId));
    return catalog::addDish(tx, command.restaurantId, command.dish);
}

Result<Done> removeDish(store::Transaction& tx, const RemoveDish& command)
{
    auto dish = catalog::lockDish(tx, command.dishId);
    TIFFIN_TRY(dish);
    auto live = tx.select<Order>("closed_at IS NULL AND restaurant_id = ? ORDER BY id", dish->restaurantId);
    std::erase_if(live, [&](const Order& order) {
        return std::ranges::count(orders::linesOf(tx, order.id), dish->id, &OrderLine::dishId) == 0 &&
               !tx.value<TicketId>(
                   "SELECT id FROM tickets WHERE city_id = :city AND order_id = ? AND dish_id = ?", order.id,
                   dish->id);
    });
    if (!live.empty()) {
        return Error{ErrorCode::Conflict,
                     DirectoryText::tr("%1 is in order #%2, which is not finished. Mark it sold out for now, "
                                       "and remove it afterwards.")
                         .arg(dish->name, QString::number(live.front().number))};
    }
    if (tx.value<ItemId>("SELECT id FROM visit_items WHERE city_id = :city AND closed = 0 AND dish_id = ? "
                         "AND state <> 'cancelled' LIMIT 1",
                         dish->id)) {
        return Error{
            ErrorCode::Conflict,
            DirectoryText::tr(
                "A table that has not paid has %1. Mark it sold out for now, and remove it afterwards.")
                .arg(dish->name)};
    }
    catalog::removeDish(tx, *dish);
    return Done{};
}

Result<Done> removeCourier(store::Transaction& tx, const RemoveCourier& command)
{
    TIFFIN_TRY(fleet::removeCourier(tx, command.courierId));
    accounts::removeAccountsOf(tx, command.courierId);
    return Done{};
}

Result<RemovedNames> listRemoved(store::Transaction& tx, const ListRemoved&)
{
    RemovedNames names;
    for (const auto& restaurant : tx.select<Restaurant>("gone = 1 ORDER BY id"))
        names.restaurants.push_back({restaurant.id, restaurant.name});
    for (const auto& courier : tx.select<Courier>("removed = 1 ORDER BY id"))
        names.couriers.push_back({courier.id, courier.name});
    return names;
}

} // namespace

void addDirectoryHandlers(store::Handlers& handlers)
{
    handlers.add(editRestaurant);
    handlers.add(pauseRestaurant);
    handlers.add(removeRestaurant);
    handlers.add(addDish);
    handlers.add(removeDish);
    handlers.add(fleet::editCourier);
    handlers.add(removeCourier);
    handlers.add(listRemoved);
    handlers.add(fleet::setTracker);
    handlers.add(fleet::removeTracker);
    handlers.add(fleet::listTrackers);
    handlers.add(catalog::addCustomer);
    handlers.add(catalog::editCustomer);
    handlers.add(catalog::listCustomers);
}

} // namespace tiffin::workflows
