#pragma once

#include "protocol/interventions.h"
#include "protocol/zone.h"

namespace tiffin {

/// What it takes to show a past moment. The bytes are packed as client/packed_rows.h and
/// client/trail_frame.h pack them.
struct Moment {
    /// The time that was asked for, or the nearest that is on record.
    Time at;
    /// The first that is on record.
    Time earliest;
    /// The whole checkpoint to start from. None: the events lead on from the view that the sender shows.
    std::optional<std::int64_t> base;
    /// Its rows. Empty if the sender holds them.
    QByteArray baseRows;
    /// The checkpoints since, and then the erasable rows that they name, as those are now.
    std::vector<QByteArray> laterRows;
    /// The event that all those rows are true at, and the events from there to the moment.
    std::int64_t rowsSequence = 0;
    QByteArray events;
    /// The last frame of the trails, if one is kept. It is empty if the sender holds it.
    std::optional<Time> frameAt;
    QByteArray frame;
    DecisionId lastDecision;
    /// A city that has been moved may have had another id.
    CityId cityId;
    TIFFIN_FIELDS(at, earliest, base, baseRows, laterRows, rowsSequence, events, frameAt, frame, lastDecision,
                  cityId)
};

/// The whole city as it was. What the sender already has is not sent again.
struct GetMoment {
    static constexpr MessageInfo info{
        "get_moment", "GET /v1/moment", {Role::Dispatcher, Role::Administrator}, {.slow = true}};
    using Reply = Moment;
    Time at;
    std::optional<std::int64_t> heldBase;
    std::optional<std::int64_t> shownSequence;
    std::optional<Time> heldFrame;
    TIFFIN_FIELDS(at, heldBase, shownSequence, heldFrame)
};

/// What an order was waiting for. The kitchen comes first: a courier's delay counts only once the food is
/// ready.
///
/// - Offers: from the first offer that failed until a courier took it.
/// - FormerCourier: with a courier who later lost it.
/// - EarlierStops, OtherStops: its courier's stops for other orders, before its pickup and after.
TIFFIN_ENUM(LegKind, Acceptance, Kitchen, AwaitingCourier, Offers, OnHold, FormerCourier, EarlierStops,
            RideToRestaurant, AtRestaurant, OtherStops, LastRide, AtDoor)

struct OrderLeg {
    LegKind kind = LegKind::Acceptance;
    Time from;
    Time until;
    /// What the restaurant's word, the plan or the city's settings allowed for it.
    Seconds allowed{};
    TIFFIN_FIELDS(kind, from, until, allowed)

    Millis overrun() const { return until - from - allowed; }
};

struct NamedCourier {
    CourierId id;
    QString name;
    TIFFIN_FIELDS(id, name)
};

/// Where an order's minutes went.
struct OrderStory {
    Order order;
    QString restaurantName;
    /// When it ended, when a collection was ready, or else now.
    Time endedAt;
    /// Without gaps, from when the kitchen should start until `endedAt`.
    std::vector<OrderLeg> legs;
    /// The kind of leg that overran most, and by how much. None if it was not late, or if most of the
    /// lateness was there from the start: the legs were allowed more than the promise was.
    std::optional<LegKind> cause;
    Seconds overrun{};
    /// When the courier who picked it up said that they were at the restaurant.
    std::optional<Time> courierArrivedAt;
    /// All three oldest first.
    std::vector<AssignmentSpell> assignments;
    std::vector<Intervention> interventions;
    std::vector<Condition> conditions;
    std::vector<NamedCourier> couriers;
    TIFFIN_FIELDS(order, restaurantName, endedAt, legs, cause, overrun, courierArrivedAt, assignments,
                  interventions, conditions, couriers)

    Millis lateBy() const { return endedAt - order.targetAt; }
    bool isLate() const { return endedAt > order.targetAt; }
};

struct GetOrderStory {
    static constexpr MessageInfo info{"get_order_story",
                                      "GET /v1/orders/{order_id}/story",
                                      {Role::Dispatcher, Role::Administrator},
                                      {.slow = true}};
    using Reply = OrderStory;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

struct LateOrders {
    std::vector<OrderStory> items;
    std::optional<QString> next;
    /// Of the whole span.
    int placed = 0;
    int late = 0;
    TIFFIN_FIELDS(items, next, placed, late)
};

/// The late ones of the orders placed in a span of at most two days, the latest by most first.
struct ListLateOrders {
    static constexpr MessageInfo info{
        "list_late_orders", "GET /v1/late-orders", {Role::Dispatcher, Role::Administrator}, {.slow = true}};
    static constexpr int mostAtOnce = 200;
    using Reply = LateOrders;
    Time from;
    Time until;
    int limit = 50;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(from, until, limit, cursor)
};

} // namespace tiffin
