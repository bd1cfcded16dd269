#include "catalog/restaurants.h"

#include "catalog/menus.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct RestaurantText {
    Q_DECLARE_TR_FUNCTIONS(Restaurants)
};

} // namespace

Result<Restaurant> findRestaurant(store::Transaction& tx, RestaurantId id)
{
    if (tx.actsForAnother(Role::Restaurant, id))
        return Error{ErrorCode::Forbidden, RestaurantText::tr("A restaurant can act only for itself.")};
    if (auto restaurant = tx.find<Restaurant>(id))
        return std::move(*restaurant);
    return Error{ErrorCode::NotFound, RestaurantText::tr("There is no such restaurant.")};
}

Result<Restaurant> addRestaurant(store::Transaction& tx, const AddRestaurant& command)
{
    if (command.name.trimmed().isEmpty())
        return Error{ErrorCode::Invalid, RestaurantText::tr("A restaurant needs a name.")};
    if (command.prepTime < 0s || command.prepTime > 24h)
        return Error{ErrorCode::Invalid,
                     RestaurantText::tr("The preparation time must be from zero to a day.")};

    auto restaurant = tx.add(Restaurant{.name = command.name.trimmed(),
                                        .location = command.location,
                                        .address = command.address,
                                        .cuisine = command.cuisine,
                                        .prepTime = command.prepTime,
                                        .autoAccept = command.autoAccept,
                                        .taxIncluded = command.taxIncluded,
                                        .packagingFee = command.packagingFee});
    for (const auto& dish : command.menu)
        TIFFIN_TRY(addDish(tx, restaurant.id, dish));
    return restaurant;
}

Result<Done> pauseRestaurant(store::Transaction& tx, const PauseRestaurant& command)
{
    TIFFIN_TRY(findRestaurant(tx, command.restaurantId));
    if (command.until && *command.until <= tx.now())
        return Error{ErrorCode::Invalid, RestaurantText::tr("A pause must end in the future.")};
    auto restaurant = *tx.lock<Restaurant>(command.restaurantId);
    tx.change(restaurant, [&](Restaurant& edited) { edited.pausedUntil = command.until; });
    return Done{};
}

} // namespace tiffin::catalog
