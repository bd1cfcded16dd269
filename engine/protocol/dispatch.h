#pragma once

#include "protocol/fleet.h"
#include "protocol/orders.h"
#include "protocol/reasons.h"

namespace tiffin {

/// A trip given to a courier, with its reasons.
struct Decision {
    static constexpr std::string_view table = "decisions";
    DecisionId id;
    Time at;
    Actor actor;
    CourierId courierId;
    /// The orders that it gave. `reasons.arrivals` also has those that they joined.
    std::vector<OrderId> orderIds;
    bool batch = false;
    Reasons reasons;
    TIFFIN_FIELDS(id, at, actor, courierId, orderIds, batch, reasons)
};

/// How an order's time with a courier ended. Completed: delivered or failed. OrderEnded: cancelled.
TIFFIN_ENUM(AssignmentEnd, Completed, Declined, Lapsed, Withdrawn, ShiftEnded, OrderEnded, HandedOver)

/// One spell of an order with a courier.
struct AssignmentSpell {
    static constexpr std::string_view table = "assignments";
    OrderId orderId;
    /// The order's version once it was made.
    int version = 0;
    CourierId courierId;
    std::optional<DecisionId> decisionId;
    Actor madeBy;
    Time madeAt;
    bool offered = false;
    std::optional<Time> acceptedAt;
    std::optional<Time> endedAt;
    std::optional<AssignmentEnd> outcome;
    /// What the courier was promised for it, beside their pay.
    Money bonus;
    TIFFIN_FIELDS(orderId, version, courierId, decisionId, madeBy, madeAt, offered, acceptedAt, endedAt,
                  outcome, bonus)
};

/// An order as its sender last saw it.
struct OrderVersion {
    OrderId id;
    int version = 0;
    TIFFIN_FIELDS(id, version)
};

/// Why a dispatcher stepped in.
TIFFIN_ENUM(Motive, Judgement, RunningLate, NoCourier, CustomerRequest, CourierRequest, CourierSilent,
            Breakdown, KitchenBehind, Traffic, WrongAddress, Undeliverable, Mistake)

/// What an order's history says of why it was interfered with.
struct Grounds {
    Motive motive = Motive::Judgement;
    /// It may name a customer, so it is kept only where it can be erased.
    QString note;
    TIFFIN_FIELDS(motive, note)
};

/// Puts back what an override changed. It is refused once any of those orders or routes has moved on.
struct UndoOverride {
    struct FormerOrder {
        OrderId id;
        int version = 0;
        std::optional<CourierId> courierId;
        bool pinned = false;
        TIFFIN_FIELDS(id, version, courierId, pinned)
    };
    struct FormerRoute {
        CourierId id;
        int version = 0;
        std::vector<Stop> stops;
        TIFFIN_FIELDS(id, version, stops)
    };

    static constexpr MessageInfo info{"undo_override", "POST /v1/overrides/undo", {Role::Dispatcher}};
    using Reply = Done;
    std::vector<FormerOrder> orders;
    std::vector<FormerRoute> routes;
    TIFFIN_FIELDS(orders, routes)
};

/// Claims a courier and gives them every one of the orders, or does nothing.
///
/// The planner sends it for each trip. From a dispatcher it is an assign, reassign, batch or split: it skips
/// the offer, takes the orders from whoever had them, and pins them.
struct AssignTrip {
    static constexpr MessageInfo info{"assign_trip", "POST /v1/trips", {Role::Planner, Role::Dispatcher}};
    /// Empty for the planner.
    using Reply = UndoOverride;
    CourierId courierId;
    int routeVersion = 0;
    std::vector<OrderVersion> orders;
    /// The courier's whole route afterwards. Empty puts the trip after the present stops.
    std::vector<Stop> stops;
    Reasons reasons;
    Grounds grounds;
    TIFFIN_FIELDS(courierId, routeVersion, orders, stops, reasons, grounds)
};

/// Takes orders from their couriers. A dispatcher's stay on hold until they are assigned or released.
struct UnassignOrders {
    static constexpr MessageInfo info{
        "unassign_orders", "POST /v1/overrides/unassign", {Role::Planner, Role::Dispatcher}};
    using Reply = UndoOverride;
    std::vector<OrderVersion> orders;
    Grounds grounds;
    TIFFIN_FIELDS(orders, grounds)
};

/// Hands pinned orders back to the planner.
struct ReleaseOrders {
    static constexpr MessageInfo info{"release_orders", "POST /v1/overrides/release", {Role::Dispatcher}};
    using Reply = Done;
    std::vector<OrderVersion> orders;
    Grounds grounds;
    TIFFIN_FIELDS(orders, grounds)
};

/// Raises an order that still has no courier to the given step.
struct EscalateOrder {
    static constexpr MessageInfo info{
        "escalate_order", "POST /v1/orders/{order_id}/escalation", {Role::Planner}};
    using Reply = Done;
    OrderId orderId;
    Escalation to = Escalation::None;
    TIFFIN_FIELDS(orderId, to)
};

/// Suggests that an idle courier waits near a restaurant.
struct SuggestWaiting {
    static constexpr MessageInfo info{
        "suggest_waiting", "POST /v1/couriers/{courier_id}/suggestion", {Role::Planner, Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    int routeVersion = 0;
    RestaurantId restaurantId;
    TIFFIN_FIELDS(courierId, routeVersion, restaurantId)
};

/// - Assign: the orders go to `courierId`, each where it costs least. This is also reassigning.
/// - Batch: the orders share one trip, with `courierId` or else the best courier for them.
/// - Split: the order leaves its batch, for `courierId` or else the best other courier.
/// - Unassign, Cancel: the orders leave their routes.
/// - Reorder: `courierId` makes the same stops in the sequence of `stops`. The orders are those of the route
/// that
///   are assigned and await pickup, which it pins; there may be none.
TIFFIN_ENUM(OverrideKind, Assign, Batch, Split, Unassign, Cancel, Reorder)

/// A soft rule that an override breaks.
TIFFIN_ENUM(WarningKind, CourierSilent, OffShift, AfterShiftEnd, BatchDelay, Detour, FarAway,
            DedicatedElsewhere, DeclinedBefore, OnBreak, OutOfArea, TooSoon, AlreadyCooking, StillCarrying)

struct Warning {
    WarningKind kind = WarningKind::CourierSilent;
    QString message;
    TIFFIN_FIELDS(kind, message)
};

struct ArrivalChange {
    OrderId orderId;
    /// None where the order has no courier.
    std::optional<Time> before;
    std::optional<Time> after;
    TIFFIN_FIELDS(orderId, before, after)
};

struct OverridePreview {
    /// The command to send on confirming. A cancellation has neither: it is a MoveOrder with a reason.
    std::optional<AssignTrip> assign;
    std::optional<UnassignOrders> unassign;
    /// The named orders first, then every other order on the routes that change.
    std::vector<ArrivalChange> arrivals;
    std::vector<Warning> warnings;
    TIFFIN_FIELDS(assign, unassign, arrivals, warnings)
};

/// What an override would do. One that breaks a hard rule is refused.
struct PreviewOverride {
    static constexpr MessageInfo info{"preview_override", "GET /v1/overrides/preview", {Role::Dispatcher}};
    using Reply = OverridePreview;
    OverrideKind kind = OverrideKind::Assign;
    std::vector<OrderId> orderIds;
    std::optional<CourierId> courierId;
    std::vector<Stop> stops;
    TIFFIN_FIELDS(kind, orderIds, courierId, stops)
};

struct CourierChoice {
    CourierId courierId;
    double cost = 0;
    /// The first pickup and the last drop-off of the orders asked about.
    Time pickupAt;
    Time arrivalAt;
    Metres distance;
    /// Whether they would share a trip with orders that the courier has.
    bool joinsTrip = false;
    TIFFIN_FIELDS(courierId, cost, pickupAt, arrivalAt, distance, joinsTrip)
};

/// The couriers who could take the orders, best first, without the one who has them.
struct RankCouriers {
    static constexpr MessageInfo info{"rank_couriers", "GET /v1/overrides/couriers", {Role::Dispatcher}};
    using Reply = std::vector<CourierChoice>;
    std::vector<OrderId> orderIds;
    TIFFIN_FIELDS(orderIds)
};

/// Decisions, newest first.
struct ListDecisions {
    static constexpr MessageInfo info{"list_decisions", "GET /v1/decisions", {Role::Dispatcher}};
    using Reply = std::vector<Decision>;
    /// Only those between these two, which are themselves left out.
    std::optional<DecisionId> after;
    std::optional<DecisionId> before;
    bool batchesOnly = false;
    int limit = 50;
    TIFFIN_FIELDS(after, before, batchesOnly, limit)
};

struct DispatchHistory {
    /// Both oldest first.
    std::vector<AssignmentSpell> assignments;
    std::vector<Decision> decisions;
    TIFFIN_FIELDS(assignments, decisions)
};

struct GetDispatchHistory {
    static constexpr MessageInfo info{
        "get_dispatch_history", "GET /v1/orders/{order_id}/dispatch", {Role::Dispatcher}};
    using Reply = DispatchHistory;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

/// The way along the streets through some points: one line for each leg. Without a map the legs are straight.
struct TracePath {
    static constexpr MessageInfo info{"trace_path", "GET /v1/paths", {Role::Dispatcher}};
    using Reply = std::vector<std::vector<GeoPoint>>;
    std::vector<GeoPoint> points;
    Vehicle vehicle = Vehicle::Bicycle;
    TIFFIN_FIELDS(points, vehicle)
};

} // namespace tiffin
