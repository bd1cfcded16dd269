#pragma once

#include "protocol/fleet.h"

/// What couriers ride, whom they work for, what has been learned of them, and what is put before them.
namespace tiffin {

struct SetVehicle {
    static constexpr MessageInfo info{
        "set_vehicle", "POST /v1/couriers/{courier_id}/vehicle", {Role::Dispatcher}};
    static constexpr int longestLabel = 40;
    using Reply = Done;
    CourierId courierId;
    Vehicle vehicle = Vehicle::Bicycle;
    /// Such as its plate. No two couriers have the same one.
    QString label;
    /// None is no limit.
    std::optional<int> capacity;
    TIFFIN_FIELDS(courierId, vehicle, label, capacity)
};

/// Orders that the courier already has stay theirs.
struct DedicateCourier {
    static constexpr MessageInfo info{
        "dedicate_courier", "POST /v1/couriers/{courier_id}/dedication", {Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    /// None returns them to the general fleet.
    std::optional<RestaurantId> merchant;
    TIFFIN_FIELDS(courierId, merchant)
};

/// What the planner takes a courier to be like. With few samples that is mostly the fleet's habit.
struct CourierProfile {
    CourierId courierId;
    /// Their riding time over what the map and the traffic give: below 1 is quick.
    double pace = 1;
    /// The share of offers that they accept.
    double acceptance = 1;
    /// How many recent rides, answers and pickups these stand on.
    int rides = 0;
    int answers = 0;
    int pickups = 0;
    /// Where they usually pick up, once that is known.
    std::optional<GeoPoint> areaCentre;
    Metres areaRadius;
    TIFFIN_FIELDS(courierId, pace, acceptance, rides, answers, pickups, areaCentre, areaRadius)
};

struct StopProfile {
    RestaurantId restaurantId;
    /// How long a courier spends there when the food is ready.
    Seconds service{};
    int visits = 0;
    double ordersPerHour = 0;
    TIFFIN_FIELDS(restaurantId, service, visits, ordersPerHour)
};

struct FleetProfiles {
    std::vector<CourierProfile> couriers;
    std::vector<StopProfile> stops;
    TIFFIN_FIELDS(couriers, stops)
};

struct GetProfiles {
    static constexpr MessageInfo info{"get_profiles", "GET /v1/profiles", {Role::Dispatcher}};
    using Reply = FleetProfiles;
    TIFFIN_FIELDS()
};

/// Puts orders that no courier has accepted in the open pool, or takes them out: all of them or none. One
/// that is taken out starts its count of failed offers again.
struct PoolOrders {
    static constexpr MessageInfo info{"pool_orders", "POST /v1/pool", {Role::Dispatcher}};
    using Reply = Done;
    std::vector<OrderId> orderIds;
    bool pooled = true;
    TIFFIN_FIELDS(orderIds, pooled)
};

/// Sets the bonus on each of some orders that no courier has accepted; zero takes it off. An open offer of
/// one is made afresh.
struct SetBonus {
    static constexpr MessageInfo info{"set_bonus", "POST /v1/bonuses", {Role::Dispatcher}};
    using Reply = Done;
    std::vector<OrderId> orderIds;
    Money bonus;
    TIFFIN_FIELDS(orderIds, bonus)
};

struct CitySettings;
struct Order;

/// What a courier who takes the order now is promised: a dispatcher's bonus, and that of its escalation.
Money bonusOn(const Order& order, const CitySettings& settings);

} // namespace tiffin
