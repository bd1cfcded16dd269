#pragma once

#include "store/transaction.h"

namespace tiffin::catalog {

Result<Dish> addDish(store::Transaction& tx, RestaurantId restaurant, const NewDish& dish);
Result<Dish> editDish(store::Transaction& tx, const EditDish& command);

/// Takes portions of a restaurant's dish from its stock, if it has that many left.
Result<Dish> takePortions(store::Transaction& tx, RestaurantId restaurant, DishId id, int portions);
void returnPortions(store::Transaction& tx, DishId id, int portions);

/// One portion's price with the named options, if they are a choice that its groups allow.
Result<Money> priceWith(const Dish& dish, const std::vector<QString>& options);

} // namespace tiffin::catalog
