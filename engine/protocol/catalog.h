#pragma once

#include "protocol/message.h"
#include "protocol/settings.h"

namespace tiffin {

struct City {
    static constexpr std::string_view table = "cities";
    CityId id;
    QString name;
    /// An IANA name, such as "Europe/Helsinki".
    QString timeZone;
    Currency currency;
    /// ISO 3166, which says how to read a local phone number.
    QString country;
    CitySettings settings;
    /// Goes up each time the city is given a street map. Zero is none.
    int mapVersion = 0;
    TIFFIN_FIELDS(id, name, timeZone, currency, country, settings, mapVersion)
};

/// Days on which one restaurant is closed, or keeps other hours than its week's.
struct Holiday {
    QString name;
    /// As "2026-12-24".
    QString firstDay;
    QString lastDay;
    /// It returns on the same dates every year.
    bool yearly = false;
    /// Such as "12:00-16:00". Empty is closed.
    QString times;
    TIFFIN_FIELDS(name, firstDay, lastDay, yearly, times)

    bool operator==(const Holiday&) const = default;
};

/// Live until it is gone for good.
struct Restaurant {
    static constexpr std::string_view table = "restaurants";
    static constexpr std::string_view liveWhen = "gone = 0";
    RestaurantId id;
    QString name;
    GeoPoint location;
    QString address;
    QString cuisine;
    /// Its own word on how long an order takes.
    Seconds prepTime = 15min;
    bool autoAccept = false;
    bool taxIncluded = false;
    Money packagingFee;
    std::optional<Time> pausedUntil;
    QString phone;
    /// In OpenStreetMap's syntax, as it was given. Empty is always open.
    QString openingHours;
    int ratingSum = 0;
    int ratingCount = 0;
    bool gone = false;
    /// Until then it is busy, and its orders take `busyExtra` longer.
    std::optional<Time> busyUntil;
    Seconds busyExtra{};
    /// What a table's bill starts with.
    Rate serviceCharge;
    /// Whether a delivery's tickets wait while its courier is far off.
    bool pacesTickets = true;
    /// Whether the city's storefront lists it.
    bool onStorefront = true;
    std::vector<Holiday> holidays;
    /// When its business day begins, on the wall clock. Stock resets then, and the closing report turns over.
    Seconds dayStartsAt = 4h;
    TIFFIN_FIELDS(id, name, location, address, cuisine, prepTime, autoAccept, taxIncluded, packagingFee,
                  pausedUntil, phone, openingHours, ratingSum, ratingCount, gone, busyUntil, busyExtra,
                  serviceCharge, pacesTickets, onStorefront, holidays, dayStartsAt)

    bool isLive() const { return !gone; }
    bool isPaused(Time now) const { return pausedUntil && now < *pausedUntil; }
    Seconds busyDelay(Time now) const { return busyUntil && now < *busyUntil ? busyExtra : Seconds{}; }
};

/// A print-only station's tickets have no cook to bump them, and those of one without preparation are done as
/// they arrive.
TIFFIN_ENUM(StationMode, Screen, PrintOnly, NoPreparation)

struct Station {
    static constexpr std::string_view table = "stations";
    static constexpr std::string_view liveWhen =
        "removed = 0 AND restaurant_id IN (SELECT id FROM restaurants WHERE city_id = :city AND gone = 0)";
    StationId id;
    RestaurantId restaurantId;
    QString name;
    StationMode mode = StationMode::Screen;
    std::optional<PrinterId> printerId;
    bool removed = false;
    TIFFIN_FIELDS(id, restaurantId, name, mode, printerId, removed)

    bool isLive() const { return !removed; }
};

struct DishOption {
    QString name;
    Money price;
    TIFFIN_FIELDS(name, price)
};

struct OptionGroup {
    QString name;
    int least = 0;
    int most = 1;
    std::vector<DishOption> options;
    TIFFIN_FIELDS(name, least, most, options)
};

/// Live until it is removed.
struct Dish {
    static constexpr std::string_view table = "dishes";
    static constexpr std::string_view liveWhen = "removed = 0";
    static constexpr int mostStock = 999'999;
    DishId id;
    RestaurantId restaurantId;
    StationId stationId;
    QString name;
    QString category;
    Money price;
    Rate taxRate;
    std::vector<QString> allergens;
    std::vector<OptionGroup> optionGroups;
    /// Portions left; none is unlimited.
    std::optional<int> stock;
    bool soldOut = false;
    bool removed = false;
    QString description;
    /// Its place on the menu, after which dishes list by id. A category stands where its first dish does.
    int position = 0;
    /// What the stock becomes at the start of each day.
    std::optional<int> dailyStock;
    /// When a sold-out dish comes back by itself.
    std::optional<Time> soldOutUntil;
    TIFFIN_FIELDS(id, restaurantId, stationId, name, category, price, taxRate, allergens, optionGroups, stock,
                  soldOut, removed, description, position, dailyStock, soldOutUntil)

    bool isLive() const { return !removed; }
    bool isAvailable() const { return !removed && !soldOut && stock != 0; }
};

struct ChangeSettings {
    static constexpr MessageInfo info{"change_settings", "POST /v1/settings", {Role::Administrator}};
    using Reply = Done;
    CitySettings settings;
    TIFFIN_FIELDS(settings)
};

struct NewDish {
    QString name;
    QString category;
    /// The station is made if the restaurant has none of this name. Empty means the main kitchen.
    QString station;
    Money price;
    Rate taxRate;
    std::vector<QString> allergens;
    std::vector<OptionGroup> optionGroups;
    std::optional<int> stock;
    QString description;
    std::optional<int> dailyStock;
    TIFFIN_FIELDS(name, category, station, price, taxRate, allergens, optionGroups, stock, description,
                  dailyStock)
};

struct AddRestaurant {
    static constexpr MessageInfo info{"add_restaurant", "POST /v1/restaurants", {Role::Administrator}};
    using Reply = Restaurant;
    QString name;
    GeoPoint location;
    QString address;
    QString cuisine;
    Seconds prepTime = 15min;
    bool autoAccept = false;
    bool taxIncluded = false;
    Money packagingFee;
    std::vector<NewDish> menu;
    QString phone;
    QString openingHours;
    TIFFIN_FIELDS(name, location, address, cuisine, prepTime, autoAccept, taxIncluded, packagingFee, menu,
                  phone, openingHours)
};

struct PauseRestaurant {
    static constexpr MessageInfo info{"pause_restaurant",
                                      "POST /v1/restaurants/{restaurant_id}/pause",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.kitchenScreen = true}};
    using Reply = Done;
    RestaurantId restaurantId;
    /// None takes orders again.
    std::optional<Time> until;
    TIFFIN_FIELDS(restaurantId, until)
};

/// Marks a dish sold out, or available again.
struct SellOut {
    static constexpr MessageInfo info{"sell_out",
                                      "POST /v1/dishes/{dish_id}/availability",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Dish;
    DishId dishId;
    bool soldOut = true;
    /// It comes back by itself on the next day.
    bool untilTomorrow = false;
    TIFFIN_FIELDS(dishId, soldOut, untilTomorrow)
};

/// Changes the fields that are given. Receipts already made keep what they copied.
struct EditDish {
    static constexpr MessageInfo info{
        "edit_dish", "POST /v1/dishes/{dish_id}", {Role::Restaurant, Role::Administrator}};
    using Reply = Dish;
    DishId dishId;
    std::optional<QString> name;
    std::optional<Money> price;
    std::optional<bool> soldOut;
    std::optional<QString> category;
    std::optional<QString> station;
    std::optional<Rate> taxRate;
    std::optional<std::vector<QString>> allergens;
    std::optional<std::vector<OptionGroup>> optionGroups;
    std::optional<int> stock;
    /// Stops counting its portions.
    bool unlimited = false;
    std::optional<QString> description;
    /// Zero stops the daily reset.
    std::optional<int> dailyStock;
    TIFFIN_FIELDS(dishId, name, price, soldOut, category, station, taxRate, allergens, optionGroups, stock,
                  unlimited, description, dailyStock)
};

/// Erases a customer's details everywhere. Their orders stay, and their phone number is free again.
struct EraseCustomer {
    static constexpr MessageInfo info{
        "erase_customer", "POST /v1/customers/{customer_id}/erasure", {Role::Administrator}};
    using Reply = Done;
    CustomerId customerId;
    TIFFIN_FIELDS(customerId)
};

} // namespace tiffin
