#pragma once

#include "store/transaction.h"

namespace tiffin::catalog {

/// Refuses a restaurant that does not exist, or that is not the acting restaurant's own.
Result<Restaurant> findRestaurant(store::Transaction& tx, RestaurantId id);

Result<Restaurant> addRestaurant(store::Transaction& tx, const AddRestaurant& command);
Result<Done> pauseRestaurant(store::Transaction& tx, const PauseRestaurant& command);

} // namespace tiffin::catalog
