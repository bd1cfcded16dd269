#pragma once

#include "hours/business_day.h"
#include "protocol/counter.h"
#include "protocol/directory.h"
#include "store/transaction.h"

namespace tiffin::catalog {

/// Refuses a restaurant that does not exist or is gone, or that is not the acting restaurant's own.
Result<Restaurant> findRestaurant(store::Transaction& tx, RestaurantId id);
/// The same, and it cannot be removed or edited by another until this transaction ends.
Result<Restaurant> lockRestaurant(store::Transaction& tx, RestaurantId id);

Result<Restaurant> addRestaurant(store::Transaction& tx, const AddRestaurant& command);
Result<Restaurant> editRestaurant(store::Transaction& tx, const EditRestaurant& command);
Result<Done> pauseRestaurant(store::Transaction& tx, const PauseRestaurant& command);
Result<Done> setBusy(store::Transaction& tx, const SetBusy& command);
/// Refuses a span by which no order can sensibly be delayed.
Result<> checkDelay(Seconds delay);
/// The restaurant's business day that a query names, or else its present one.
Result<hours::BusinessDay> businessDayOf(store::Transaction& tx, RestaurantId id, const QString& day);
/// Moves the sum and the count of its ratings, up or down.
void addRatings(store::Transaction& tx, RestaurantId id, int sum, int count);
/// Marks a locked restaurant gone, and takes its dishes and stations out of the live view.
void closeForGood(store::Transaction& tx, Restaurant& restaurant);

} // namespace tiffin::catalog
