#pragma once

#include "protocol/catalog.h"
#include "protocol/fleet.h"

/// Keeping the lists of restaurants, dishes, couriers and customers.
namespace tiffin {

/// Changes the fields that are given. Only an administrator may change the name or the place.
struct EditRestaurant {
    static constexpr MessageInfo info{
        "edit_restaurant", "POST /v1/restaurants/{restaurant_id}", {Role::Administrator, Role::Restaurant}};
    using Reply = Restaurant;
    RestaurantId restaurantId;
    std::optional<QString> name;
    std::optional<GeoPoint> location;
    std::optional<QString> address;
    std::optional<QString> cuisine;
    std::optional<Seconds> prepTime;
    std::optional<bool> autoAccept;
    std::optional<bool> taxIncluded;
    std::optional<Money> packagingFee;
    std::optional<QString> phone;
    std::optional<QString> openingHours;
    std::optional<std::vector<Holiday>> holidays;
    std::optional<Rate> serviceCharge;
    std::optional<bool> onStorefront;
    std::optional<Seconds> dayStartsAt;
    TIFFIN_FIELDS(restaurantId, name, location, address, cuisine, prepTime, autoAccept, taxIncluded,
                  packagingFee, phone, openingHours, holidays, serviceCharge, onStorefront, dayStartsAt)
};

/// Closes it for good, with its menu and its accounts, and frees its dedicated couriers. Past orders stay.
struct RemoveRestaurant {
    static constexpr MessageInfo info{
        "remove_restaurant", "POST /v1/restaurants/{restaurant_id}/removal", {Role::Administrator}};
    using Reply = Done;
    RestaurantId restaurantId;
    TIFFIN_FIELDS(restaurantId)
};

struct AddDish {
    static constexpr MessageInfo info{
        "add_dish", "POST /v1/restaurants/{restaurant_id}/menu", {Role::Administrator, Role::Restaurant}};
    using Reply = Dish;
    RestaurantId restaurantId;
    NewDish dish;
    TIFFIN_FIELDS(restaurantId, dish)
};

/// Takes it off the menu for good, once no order under way has it.
struct RemoveDish {
    static constexpr MessageInfo info{
        "remove_dish", "POST /v1/dishes/{dish_id}/removal", {Role::Administrator, Role::Restaurant}};
    using Reply = Done;
    DishId dishId;
    TIFFIN_FIELDS(dishId)
};

/// Changes the fields that are given.
struct EditCourier {
    static constexpr MessageInfo info{
        "edit_courier", "POST /v1/couriers/{courier_id}", {Role::Administrator}};
    using Reply = Courier;
    CourierId courierId;
    std::optional<QString> name;
    std::optional<QString> phone;
    std::optional<Vehicle> vehicle;
    std::optional<int> capacity;
    /// Lifts the limit on what they carry.
    bool unlimited = false;
    std::optional<RestaurantId> dedicatedTo;
    /// Returns a dedicated courier to the general fleet.
    bool generalFleet = false;
    TIFFIN_FIELDS(courierId, name, phone, vehicle, capacity, unlimited, dedicatedTo, generalFleet)
};

/// Ends their shift, their accounts and their tracker, once they have no stops. Past orders stay.
struct RemoveCourier {
    static constexpr MessageInfo info{
        "remove_courier", "POST /v1/couriers/{courier_id}/removal", {Role::Administrator}};
    using Reply = Done;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

struct RemovedRestaurant {
    RestaurantId id;
    QString name;
    TIFFIN_FIELDS(id, name)
};

struct RemovedCourier {
    CourierId id;
    QString name;
    TIFFIN_FIELDS(id, name)
};

struct RemovedNames {
    std::vector<RemovedRestaurant> restaurants;
    std::vector<RemovedCourier> couriers;
    TIFFIN_FIELDS(restaurants, couriers)
};

/// The names that past orders need and the live view no longer has.
struct ListRemoved {
    static constexpr MessageInfo info{
        "list_removed", "GET /v1/removed", {Role::Dispatcher, Role::Administrator}};
    using Reply = RemovedNames;
    TIFFIN_FIELDS()
};

struct TrackerDevice {
    QString deviceId;
    TIFFIN_FIELDS(deviceId)
};

/// Gives a courier the device id that their tracker app sends, in place of any earlier one.
struct SetTracker {
    static constexpr MessageInfo info{"set_tracker",
                                      "POST /v1/couriers/{courier_id}/tracker",
                                      {Role::Administrator, Role::Courier},
                                      {.secret = true}};
    using Reply = TrackerDevice;
    CourierId courierId;
    /// None makes one that cannot be guessed.
    std::optional<QString> deviceId;
    TIFFIN_FIELDS(courierId, deviceId)
};

struct RemoveTracker {
    static constexpr MessageInfo info{
        "remove_tracker", "POST /v1/couriers/{courier_id}/tracker/removal", {Role::Administrator}};
    using Reply = Done;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

/// All that is stored of a device id.
QString trackerHash(const QString& deviceId);

struct Tracker {
    CourierId courierId;
    QString hash;
    TIFFIN_FIELDS(courierId, hash)
};

/// The answer changes only with an event that changes a courier's `trackerSetAt` or removes a courier.
struct ListTrackers {
    static constexpr MessageInfo info{"list_trackers", "GET /v1/trackers", {Role::System}};
    using Reply = std::vector<Tracker>;
    TIFFIN_FIELDS()
};

/// Replies are stored, so a command's names its customer by id alone.
struct SavedCustomer {
    CustomerId id;
    TIFFIN_FIELDS(id)
};

struct AddCustomer {
    static constexpr MessageInfo info{
        "add_customer", "POST /v1/customers", {Role::Administrator, Role::Dispatcher}};
    using Reply = SavedCustomer;
    QString name;
    QString phone;
    QString address;
    std::optional<GeoPoint> location;
    QString note;
    TIFFIN_FIELDS(name, phone, address, location, note)
};

/// Changes the fields that are given. Orders already placed keep what they copied.
struct EditCustomer {
    static constexpr MessageInfo info{
        "edit_customer", "POST /v1/customers/{customer_id}", {Role::Administrator, Role::Dispatcher}};
    using Reply = Done;
    CustomerId customerId;
    std::optional<QString> name;
    std::optional<QString> phone;
    /// An address given without a location forgets the saved one.
    std::optional<QString> address;
    std::optional<GeoPoint> location;
    std::optional<QString> note;
    TIFFIN_FIELDS(customerId, name, phone, address, location, note)
};

struct CustomerEntry {
    CustomerId id;
    QString name;
    QString phone;
    QString address;
    std::optional<GeoPoint> location;
    QString note;
    int orders = 0;
    std::optional<Time> lastOrderAt;
    TIFFIN_FIELDS(id, name, phone, address, location, note, orders, lastOrderAt)
};

/// The customers who are not erased, newest first.
struct ListCustomers {
    static constexpr MessageInfo info{
        "list_customers", "GET /v1/customers", {Role::Administrator, Role::Dispatcher}};
    static constexpr int mostAtOnce = 500;
    using Reply = Paged<CustomerEntry>;
    /// Words of the name or saved address, whatever their case and accents, or part of the phone number.
    QString search;
    int limit = 100;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(search, limit, cursor)
};

} // namespace tiffin
