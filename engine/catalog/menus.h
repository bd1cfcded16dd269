#pragma once

#include "protocol/directory.h"
#include "store/transaction.h"

namespace tiffin::catalog {

/// Refuses a dish that does not exist or is removed, or that is on another's menu than the acting
/// restaurant's.
Result<Dish> lockDish(store::Transaction& tx, DishId id);

/// The restaurant must be one that `findRestaurant` has passed.
Result<Dish> addDish(store::Transaction& tx, RestaurantId restaurant, const NewDish& dish);
Result<Dish> editDish(store::Transaction& tx, const EditDish& command);
Result<Dish> sellOut(store::Transaction& tx, const SellOut& command);
void removeDish(store::Transaction& tx, Dish& locked);

/// Whether so many portions of the dish can be ordered from that restaurant.
Result<> checkPortions(const Dish& dish, RestaurantId restaurant, int portions);
/// Takes portions of a restaurant's dish from its stock, if it has that many left.
Result<Dish> takePortions(store::Transaction& tx, RestaurantId restaurant, DishId id, int portions);
void returnPortions(store::Transaction& tx, DishId id, int portions);

/// One portion's price with the named options, if they are a choice that its groups allow.
Result<Money> priceWith(const Dish& dish, const std::vector<QString>& options);

} // namespace tiffin::catalog
