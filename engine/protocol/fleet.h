#pragma once

#include "core/location.h"
#include "protocol/message.h"

#include <span>

namespace tiffin {

/// Live until they are removed.
struct Courier {
    static constexpr std::string_view table = "couriers";
    static constexpr std::string_view liveWhen = "removed = 0";
    CourierId id;
    QString name;
    QString phone;
    Vehicle vehicle = Vehicle::Bicycle;
    /// Orders carried at once; none is no limit.
    std::optional<int> capacity = 3;
    /// A dedicated courier takes only this merchant's orders.
    std::optional<RestaurantId> dedicatedTo;
    bool onShift = false;
    /// No pickup is planned after this.
    std::optional<Time> shiftEndsAt;
    /// On this shift they have no device: a dispatcher tells them their stops and records what they do.
    bool byVoice = false;
    /// When they were last given a device id for a tracker app. None if they have none.
    std::optional<Time> trackerSetAt;
    bool removed = false;
    /// On a break they are given nothing new. It ends by itself then.
    std::optional<Time> breakUntil;
    /// What tells their vehicle from others, such as its plate.
    QString vehicleLabel;
    TIFFIN_FIELDS(id, name, phone, vehicle, capacity, dedicatedTo, onShift, shiftEndsAt, byVoice,
                  trackerSetAt, removed, breakUntil, vehicleLabel)

    bool isLive() const { return !removed; }
};

TIFFIN_ENUM(StopKind, Pickup, Dropoff)

/// One order's pickup or drop-off. Pickups in a row at one restaurant are one visit.
struct Stop {
    StopKind kind = StopKind::Pickup;
    OrderId orderId;
    /// Part of an open offer: the courier passes it by until they accept.
    bool offered = false;
    TIFFIN_FIELDS(kind, orderId, offered)

    bool operator==(const Stop&) const = default;
};

/// Where a courier has said that they stand: at a restaurant, or at an order's door.
struct Arrival {
    std::optional<RestaurantId> restaurantId;
    std::optional<OrderId> orderId;
    Time at;
    TIFFIN_FIELDS(restaurantId, orderId, at)
};

/// A courier's committed stops. Each courier has exactly one route, under their own id.
struct Route {
    static constexpr std::string_view table = "routes";
    static constexpr std::string_view liveWhen =
        "id IN (SELECT id FROM couriers WHERE city_id = :city AND removed = 0)";
    CourierId id;
    /// Guards the stops: it goes up whenever they change.
    int version = 1;
    std::vector<Stop> stops;
    Actor changedBy;
    /// Cleared by the hand-over, or when the route leads somewhere else.
    std::optional<Arrival> arrival;
    /// The last pickup or drop-off, after which the courier needs half its service time to get going.
    std::optional<Time> handoverAt;
    StopKind handoverKind = StopKind::Dropoff;
    /// Since when there have been no accepted stops.
    std::optional<Time> idleSince;
    /// Where the planner suggests that an idle courier waits.
    std::optional<RestaurantId> waitAt;
    TIFFIN_FIELDS(id, version, stops, changedBy, arrival, handoverAt, handoverKind, idleSince, waitAt)
};

/// The orders in the bag before the first stop: those with a drop-off and no pickup.
std::vector<OrderId> carriedOrders(std::span<const Stop> stops);
/// The most orders in the bag at any point.
int peakLoad(std::span<const Stop> stops);
/// The orders of each trip in drop-off sequence. A trip ends when the bag is empty; several orders are a
/// batch.
std::vector<std::vector<OrderId>> tripsOf(std::span<const Stop> stops);

TIFFIN_ENUM(OfferState, Open, Accepted, Declined, Lapsed, Withdrawn)

/// Live while it is open. A courier has at most one that is.
struct Offer {
    static constexpr std::string_view table = "offers";
    static constexpr std::string_view liveWhen = "state = 'open'";
    OfferId id;
    CourierId courierId;
    std::vector<OrderId> orderIds;
    OfferState state = OfferState::Open;
    Money bonus;
    Time madeAt;
    Time deadline;
    TIFFIN_FIELDS(id, courierId, orderIds, state, bonus, madeAt, deadline)

    bool isLive() const { return state == OfferState::Open; }
};

struct AddCourier {
    static constexpr MessageInfo info{"add_courier", "POST /v1/couriers", {Role::Administrator}};
    using Reply = Courier;
    QString name;
    /// May be empty.
    QString phone;
    Vehicle vehicle = Vehicle::Bicycle;
    std::optional<int> capacity = 3;
    std::optional<RestaurantId> dedicatedTo;
    TIFFIN_FIELDS(name, phone, vehicle, capacity, dedicatedTo)
};

struct StartShift {
    static constexpr MessageInfo info{
        "start_shift", "POST /v1/couriers/{courier_id}/shift/start", {Role::Courier, Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    std::optional<Time> endsAt;
    /// Only a dispatcher may sign a courier on so.
    bool byVoice = false;
    /// Where a courier who works by voice starts from.
    std::optional<GeoPoint> place;
    TIFFIN_FIELDS(courierId, endsAt, byVoice, place)
};

/// Orders not yet picked up go back to the planner. Those in the bag are still the courier's to deliver.
struct EndShift {
    static constexpr MessageInfo info{
        "end_shift", "POST /v1/couriers/{courier_id}/shift/end", {Role::Courier, Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

struct AnswerOffer {
    static constexpr MessageInfo info{
        "answer_offer", "POST /v1/offers/{offer_id}/answer", {Role::Courier, Role::Dispatcher}};
    using Reply = Done;
    OfferId offerId;
    bool accept = false;
    TIFFIN_FIELDS(offerId, accept)
};

/// Takes an order from the open pool, after the courier's present stops. The first to ask wins.
struct GrabOrder {
    static constexpr MessageInfo info{"grab_order", "POST /v1/orders/{order_id}/grab", {Role::Courier}};
    using Reply = Done;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

/// Says that the courier stands at a restaurant or at an order's door: one of the two. A repeat keeps the
/// first time.
struct ReportArrival {
    static constexpr MessageInfo info{
        "report_arrival", "POST /v1/couriers/{courier_id}/arrival", {Role::Courier, Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    std::optional<RestaurantId> restaurantId;
    std::optional<OrderId> orderId;
    TIFFIN_FIELDS(courierId, restaurantId, orderId)
};

} // namespace tiffin
