#include "catalog/restaurants.h"

#include "catalog/menu_days.h"
#include "catalog/menus.h"
#include "catalog/phones.h"
#include "hours/opening_hours.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct RestaurantText {
    Q_DECLARE_TR_FUNCTIONS(Restaurants)
};

constexpr int mostHolidays = 100;

Result<Restaurant> vetted(store::Transaction& tx, RestaurantId id, std::optional<Restaurant> restaurant)
{
    if (tx.actsForAnother(Role::Restaurant, id))
        return Error{ErrorCode::Forbidden, RestaurantText::tr("A restaurant can act only for itself.")};
    if (!restaurant)
        return Error{ErrorCode::NotFound, RestaurantText::tr("There is no such restaurant.")};
    if (restaurant->gone)
        return Error{ErrorCode::Closed, RestaurantText::tr("%1 has closed for good.").arg(restaurant->name)};
    return std::move(*restaurant);
}

/// The restaurant as it is stored, or what is wrong with it.
Result<Restaurant> tidied(Restaurant restaurant, const City& city)
{
    restaurant.name = restaurant.name.trimmed();
    if (restaurant.name.isEmpty())
        return Error{ErrorCode::Invalid, RestaurantText::tr("A restaurant needs a name.")};
    if (restaurant.prepTime < 0s || restaurant.prepTime > 24h)
        return Error{ErrorCode::Invalid,
                     RestaurantText::tr("The preparation time must be from zero to a day.")};
    if (restaurant.dayStartsAt < 0s || restaurant.dayStartsAt >= 24h || restaurant.dayStartsAt % 1min != 0s)
        return Error{ErrorCode::Invalid,
                     RestaurantText::tr("A business day must begin at a whole minute of the day.")};
    if (std::ssize(restaurant.holidays) > mostHolidays)
        return Error{ErrorCode::Invalid,
                     RestaurantText::tr("A restaurant can have %1 holidays. Remove some that are over.")
                         .arg(mostHolidays)};
    for (const auto& holiday : restaurant.holidays)
        TIFFIN_TRY(hours::checkHoliday(holiday));
    auto phone = optionalPhone(restaurant.phone, city.country);
    TIFFIN_TRY(phone);
    restaurant.phone = std::move(*phone);
    return restaurant;
}

Restaurant withEdits(Restaurant restaurant, const EditRestaurant& edit)
{
    const auto take = [](auto& field, const auto& given) { field = given.value_or(field); };
    take(restaurant.name, edit.name);
    take(restaurant.location, edit.location);
    take(restaurant.address, edit.address);
    take(restaurant.cuisine, edit.cuisine);
    take(restaurant.prepTime, edit.prepTime);
    take(restaurant.autoAccept, edit.autoAccept);
    take(restaurant.taxIncluded, edit.taxIncluded);
    take(restaurant.packagingFee, edit.packagingFee);
    take(restaurant.phone, edit.phone);
    take(restaurant.openingHours, edit.openingHours);
    take(restaurant.holidays, edit.holidays);
    take(restaurant.serviceCharge, edit.serviceCharge);
    take(restaurant.onStorefront, edit.onStorefront);
    take(restaurant.dayStartsAt, edit.dayStartsAt);
    return restaurant;
}

} // namespace

Result<Restaurant> findRestaurant(store::Transaction& tx, RestaurantId id)
{
    return vetted(tx, id, tx.find<Restaurant>(id));
}

Result<Restaurant> lockRestaurant(store::Transaction& tx, RestaurantId id)
{
    return vetted(tx, id, tx.lock<Restaurant>(id));
}

Result<Restaurant> addRestaurant(store::Transaction& tx, const AddRestaurant& command)
{
    const auto draft = tidied({.name = command.name,
                               .location = command.location,
                               .address = command.address,
                               .cuisine = command.cuisine,
                               .prepTime = command.prepTime,
                               .autoAccept = command.autoAccept,
                               .taxIncluded = command.taxIncluded,
                               .packagingFee = command.packagingFee,
                               .phone = command.phone,
                               .openingHours = command.openingHours},
                              tx.city());
    TIFFIN_TRY(draft);
    auto restaurant = tx.add(*draft);
    for (const auto& dish : command.menu)
        TIFFIN_TRY(addDish(tx, restaurant.id, dish));
    return restaurant;
}

Result<Restaurant> editRestaurant(store::Transaction& tx, const EditRestaurant& command)
{
    auto restaurant = lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(restaurant);
    if (tx.actor().role == Role::Restaurant && (command.name || command.location || command.address)) {
        return Error{ErrorCode::Forbidden,
                     RestaurantText::tr("Only an administrator can rename or move a restaurant.")};
    }
    const auto wanted = tidied(withEdits(*restaurant, command), tx.city());
    TIFFIN_TRY(wanted);
    tx.change(*restaurant, [&](Restaurant& edited) { edited = *wanted; });
    if (command.dayStartsAt)
        retimeMenu(tx, restaurant->id);
    return restaurant;
}

Result<Done> pauseRestaurant(store::Transaction& tx, const PauseRestaurant& command)
{
    auto restaurant = lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(restaurant);
    if (command.until && *command.until <= tx.now())
        return Error{ErrorCode::Invalid, RestaurantText::tr("A pause must end in the future.")};
    tx.change(*restaurant, [&](Restaurant& edited) { edited.pausedUntil = command.until; });
    return Done{};
}

Result<Done> setBusy(store::Transaction& tx, const SetBusy& command)
{
    auto restaurant = lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(restaurant);
    if (command.until) {
        if (*command.until <= tx.now())
            return Error{ErrorCode::Invalid, RestaurantText::tr("Busy mode must end in the future.")};
        TIFFIN_TRY(checkDelay(command.extra));
    }
    tx.change(*restaurant, [&](Restaurant& edited) {
        edited.busyUntil = command.until;
        edited.busyExtra = command.until ? command.extra : 0s;
    });
    return Done{};
}

Result<> checkDelay(Seconds delay)
{
    if (delay < 1min || delay > 3h)
        return Error{ErrorCode::Invalid, RestaurantText::tr("A delay must be from a minute to three hours.")};
    return {};
}

Result<hours::BusinessDay> businessDayOf(store::Transaction& tx, RestaurantId id, const QString& day)
{
    const auto restaurant = findRestaurant(tx, id);
    TIFFIN_TRY(restaurant);
    return hours::readBusinessDay(day, tx.now(), *restaurant, tx.city());
}

void addRatings(store::Transaction& tx, RestaurantId id, int sum, int count)
{
    auto restaurant = *tx.lock<Restaurant>(id);
    tx.change(restaurant, [&](Restaurant& rated) {
        rated.ratingSum += sum;
        rated.ratingCount += count;
    });
}

void closeForGood(store::Transaction& tx, Restaurant& restaurant)
{
    for (auto& dish : tx.lockAll<Dish>("restaurant_id = ? AND removed = 0 ORDER BY id", restaurant.id))
        removeDish(tx, dish);
    for (const auto& station : tx.select<Station>("restaurant_id = ? ORDER BY id", restaurant.id))
        tx.retire<Station>(station.id);
    tx.change(restaurant, [](Restaurant& closed) { closed.gone = true; });
}

} // namespace tiffin::catalog
