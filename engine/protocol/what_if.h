#pragma once

#include "protocol/catalog.h"
#include "protocol/orders.h"
#include "protocol/shifts.h"
#include "protocol/zone.h"

/// A day as it is on record, with all that running it again needs and no customer's name, phone or address.
namespace tiffin {

/// A line of an order, and when a cook started and finished it, if one said so.
struct DayLine {
    DishId dishId;
    int quantity = 1;
    std::optional<Time> startedAt;
    std::optional<Time> doneAt;
    TIFFIN_FIELDS(dishId, quantity, startedAt, doneAt)
};

/// What became of an order once a courier had it.
struct DayDelivery {
    CourierId courierId;
    TripId tripId;
    /// When the order became theirs.
    Time takenAt;
    /// Each arrival is known only if the courier reported it.
    std::optional<Time> atRestaurantAt;
    Time pickedUpAt;
    std::optional<Time> atDoorAt;
    TIFFIN_FIELDS(courierId, tripId, takenAt, atRestaurantAt, pickedUpAt, atDoorAt)
};

struct DayOrder {
    OrderId id;
    OrderKind kind = OrderKind::Meal;
    RestaurantId restaurantId;
    /// None for a collection, and once its customer is erased.
    std::optional<GeoPoint> door;
    std::vector<DayLine> lines;
    Time placedAt;
    Time startAt;
    std::optional<Time> dueAt;
    Time targetAt;
    std::optional<Time> acceptedAt;
    std::optional<Time> promisedReadyAt;
    /// When its cooks could first see it: once it was accepted, due to start, and no longer held back.
    Time inKitchenAt;
    std::optional<Time> readyAt;
    bool readyInferred = false;
    std::optional<DayDelivery> delivery;
    Status status = Status::Placed;
    std::optional<Time> closedAt;
    std::optional<EndReason> endReason;
    /// A dispatcher chose its courier at some point.
    bool overridden = false;
    TIFFIN_FIELDS(id, kind, restaurantId, door, lines, placedAt, startAt, dueAt, targetAt, acceptedAt,
                  promisedReadyAt, inKitchenAt, readyAt, readyInferred, delivery, status, closedAt, endReason,
                  overridden)

    bool isDelivery() const { return kind != OrderKind::Collection; }
};

struct DayShift {
    Time from;
    /// None if it has not ended.
    std::optional<Time> until;
    /// The end that the planner knew of.
    std::optional<Time> plannedUntil;
    std::vector<ShiftBreak> breaks;
    bool byVoice = false;
    /// Where the courier was when it or the day began, while that is on record.
    std::optional<GeoPoint> place;
    TIFFIN_FIELDS(from, until, plannedUntil, breaks, byVoice, place)
};

/// What came of some offers.
struct OfferTally {
    int accepted = 0;
    int declined = 0;
    int lapsed = 0;
    /// The sum over those that were accepted.
    Seconds answering{};
    TIFFIN_FIELDS(accepted, declined, lapsed, answering)
};

struct DayCourier {
    CourierId id;
    Vehicle vehicle = Vehicle::Bicycle;
    std::optional<int> capacity;
    std::optional<RestaurantId> dedicatedTo;
    /// In the order of their times.
    std::vector<DayShift> shifts;
    OfferTally offers;
    TIFFIN_FIELDS(id, vehicle, capacity, dedicatedTo, shifts, offers)
};

struct DaySettings {
    Time from;
    CitySettings settings;
    TIFFIN_FIELDS(from, settings)
};

/// What the engine has learned of one topic, in the engine's own form.
struct Lesson {
    QString topic;
    QByteArray content;
    TIFFIN_FIELDS(topic, content)
};

/// The orders that were to start on one of the city's days, and the people who worked on them.
struct PastDay {
    /// With the settings that held at `beginsAt`. It comes first, since the amounts are in its currency.
    City city;
    /// As "2026-05-15".
    QString day;
    /// Shortly before the first order was to start.
    Time beginsAt;
    /// The record knows of nothing later.
    Time readAt;
    /// The day had not ended at `readAt`.
    bool soFar = false;
    std::vector<DaySettings> laterSettings;
    std::vector<Zone> zones;
    /// Those that dispatchers declared.
    std::vector<Condition> conditions;
    std::vector<Restaurant> restaurants;
    std::vector<Station> stations;
    /// Those that were ordered.
    std::vector<Dish> dishes;
    /// Those who were on shift while its orders were live.
    std::vector<DayCourier> couriers;
    /// In the order of their placing.
    std::vector<DayOrder> orders;
    /// What couriers earned by its orders, without tips and corrections.
    Money pay;
    /// None on a city's first day, which the engine began knowing nothing.
    std::vector<Lesson> lessons;
    TIFFIN_FIELDS(city, day, beginsAt, readAt, soFar, laterSettings, zones, conditions, restaurants, stations,
                  dishes, couriers, orders, pay, lessons)
};

/// A day that has no order is refused.
struct GetPastDay {
    static constexpr MessageInfo info{
        "get_past_day", "GET /v1/days/record", {Role::Dispatcher, Role::Administrator}, {.slow = true}};
    using Reply = PastDay;
    QString day;
    TIFFIN_FIELDS(day)
};

struct DayOnRecord {
    QString day;
    int orders = 0;
    TIFFIN_FIELDS(day, orders)
};

/// The days up to today on which any order was to start, the latest first.
struct ListPastDays {
    static constexpr MessageInfo info{
        "list_past_days", "GET /v1/days", {Role::Dispatcher, Role::Administrator}, {.slow = true}};
    static constexpr int mostAtOnce = 400;
    using Reply = Paged<DayOnRecord>;
    int limit = 60;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(limit, cursor)
};

} // namespace tiffin
