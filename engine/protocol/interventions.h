#pragma once

#include "protocol/desk_rows.h"
#include "protocol/dispatch.h"

namespace tiffin {

using InterventionId = Id<struct InterventionTag>;

TIFFIN_ENUM(InterventionKind, Assign, Batch, Split, Unassign, Hold, Release, Reorder, Undo, Approve,
            ChangeAddress, ChangeNotes, ChangeTime, Relieve, HandOver, Return, Resend, Message)

/// Something that a dispatcher did to orders or to a courier, as their histories show it.
struct Intervention {
    static constexpr std::string_view table = "interventions";
    InterventionId id;
    InterventionKind kind = InterventionKind::Assign;
    Time at;
    Actor actor;
    Motive motive = Motive::Judgement;
    /// For a message, its text. Empty once a customer of its orders is erased.
    QString note;
    /// Who was given the orders, relieved, sent back or written to.
    std::optional<CourierId> courierId;
    /// Whose load was handed over.
    std::optional<CourierId> fromCourier;
    /// The new set time. None with ChangeTime is as soon as possible.
    std::optional<Time> dueAt;
    std::optional<CourierMessageId> messageId;
    TIFFIN_FIELDS(id, kind, at, actor, motive, note, courierId, fromCourier, dueAt, messageId)
};

/// An order that sends another again, or that was sent again.
struct LinkedOrder {
    OrderId id;
    int number = 0;
    TIFFIN_FIELDS(id, number)
};

struct OrderInterventions {
    /// Oldest first.
    std::vector<Intervention> interventions;
    std::optional<LinkedOrder> resendOf;
    std::optional<LinkedOrder> resentAs;
    TIFFIN_FIELDS(interventions, resendOf, resentAs)
};

struct GetOrderInterventions {
    static constexpr MessageInfo info{
        "get_order_interventions", "GET /v1/orders/{order_id}/interventions", {Role::Dispatcher}};
    using Reply = OrderInterventions;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

/// As RankCouriers, with the times that the orders would have as one trip, or apart from their batch.
struct RankRegrouping {
    static constexpr MessageInfo info{"rank_regrouping", "GET /v1/overrides/regrouping", {Role::Dispatcher}};
    using Reply = std::vector<CourierChoice>;
    std::vector<OrderId> orderIds;
    bool split = false;
    TIFFIN_FIELDS(orderIds, split)
};

/// Changes what is given and leaves the rest. An order that is on offer goes back to the planner.
struct EditOrder {
    static constexpr MessageInfo info{"edit_order", "POST /v1/orders/{order_id}/edit", {Role::Dispatcher}};
    using Reply = Order;
    OrderId orderId;
    int version = 0;
    std::optional<PlaceOrder::Dropoff> dropoff;
    std::optional<QString> notes;
    /// A new set time, or else whether to drop the one that it has.
    std::optional<Time> due;
    bool asSoonAsPossible = false;
    Grounds grounds;
    TIFFIN_FIELDS(orderId, version, dropoff, notes, due, asSoonAsPossible, grounds)
};

/// What a new drop-off or time would do to the order and to the others on its route.
struct PreviewEdit {
    static constexpr MessageInfo info{
        "preview_edit", "GET /v1/orders/{order_id}/edit/preview", {Role::Dispatcher}};
    using Reply = OverridePreview;
    OrderId orderId;
    std::optional<GeoPoint> dropoff;
    std::optional<Time> due;
    bool asSoonAsPossible = false;
    TIFFIN_FIELDS(orderId, dropoff, due, asSoonAsPossible)
};

/// Ends a courier's shift. What they have not collected goes back to the planner.
struct RelieveCourier {
    static constexpr MessageInfo info{
        "relieve_courier", "POST /v1/couriers/{courier_id}/relief", {Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    int routeVersion = 0;
    Grounds grounds;
    TIFFIN_FIELDS(courierId, routeVersion, grounds)
};

/// When each of their orders would arrive: those in the bag with them, the rest with the best other courier.
struct PreviewRelief {
    static constexpr MessageInfo info{
        "preview_relief", "GET /v1/couriers/{courier_id}/relief/preview", {Role::Dispatcher}};
    using Reply = OverridePreview;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

/// Gives all that a stranded courier carries to another, who rides to them first. The stranded one goes off
/// shift, and what they had not collected goes back to the planner.
struct HandOverLoad {
    static constexpr MessageInfo info{
        "hand_over_load", "POST /v1/couriers/{courier_id}/handover", {Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    int routeVersion = 0;
    CourierId takerId;
    int takerRouteVersion = 0;
    /// The taker's whole route afterwards. Empty puts the load before their present stops.
    std::vector<Stop> stops;
    Grounds grounds;
    TIFFIN_FIELDS(courierId, routeVersion, takerId, takerRouteVersion, stops, grounds)
};

struct HandOverPreview {
    /// To be sent on confirming.
    HandOverLoad command;
    /// When the taker reaches the load.
    Time reachedAt;
    /// Only its arrivals and warnings are filled in.
    OverridePreview effect;
    TIFFIN_FIELDS(command, reachedAt, effect)
};

struct PreviewHandOver {
    static constexpr MessageInfo info{
        "preview_hand_over", "GET /v1/couriers/{courier_id}/handover/preview", {Role::Dispatcher}};
    using Reply = HandOverPreview;
    CourierId courierId;
    /// None takes the best.
    std::optional<CourierId> takerId;
    TIFFIN_FIELDS(courierId, takerId)
};

/// The couriers who could take over a load, best first. A choice's pickup is when they reach it.
struct RankTakers {
    static constexpr MessageInfo info{
        "rank_takers", "GET /v1/couriers/{courier_id}/handover/takers", {Role::Dispatcher}};
    using Reply = std::vector<CourierChoice>;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

/// Fails the deliveries that have not failed yet, and sends their couriers back to the restaurants with them.
struct ReturnOrders {
    static constexpr MessageInfo info{"return_orders", "POST /v1/overrides/return", {Role::Dispatcher}};
    using Reply = Done;
    std::vector<OrderVersion> orders;
    EndReason reason = EndReason::Other;
    QString note;
    TIFFIN_FIELDS(orders, reason, note)
};

/// What returning them would do to their couriers' other orders.
struct PreviewReturn {
    static constexpr MessageInfo info{
        "preview_return", "GET /v1/overrides/return/preview", {Role::Dispatcher}};
    using Reply = OverridePreview;
    std::vector<OrderId> orderIds;
    TIFFIN_FIELDS(orderIds)
};

/// Makes a failed order again, once, as a new order that is already accepted and costs the same.
struct ResendOrder {
    static constexpr MessageInfo info{
        "resend_order", "POST /v1/orders/{order_id}/resend", {Role::Dispatcher}};
    using Reply = Order;
    OrderId orderId;
    /// None is the same door.
    std::optional<PlaceOrder::Dropoff> dropoff;
    Grounds grounds;
    TIFFIN_FIELDS(orderId, dropoff, grounds)
};

/// Says that a load has been taken over, or that food is back at its restaurant.
struct FinishSideTrip {
    static constexpr MessageInfo info{
        "finish_side_trip", "POST /v1/side-trips/{side_trip_id}/finish", {Role::Courier, Role::Dispatcher}};
    using Reply = Done;
    SideTripId sideTripId;
    TIFFIN_FIELDS(sideTripId)
};

/// How many of a route's stops come before a side trip.
std::size_t stopsBefore(SideTripKind kind, std::span<const Stop> stops);

/// Writes to each of the couriers, or to none. It enters the histories of the orders named, or with none, of
/// all on their routes.
struct MessageCouriers {
    static constexpr MessageInfo info{"message_couriers", "POST /v1/courier-messages", {Role::Dispatcher}};
    using Reply = Done;
    std::vector<CourierId> courierIds;
    std::vector<OrderId> orderIds;
    QString text;
    TIFFIN_FIELDS(courierIds, orderIds, text)
};

struct AcknowledgeMessage {
    static constexpr MessageInfo info{"acknowledge_message",
                                      "POST /v1/courier-messages/{message_id}/acknowledgement",
                                      {Role::Courier, Role::Dispatcher}};
    using Reply = Done;
    CourierMessageId messageId;
    TIFFIN_FIELDS(messageId)
};

/// A courier's last few messages, read or not, newest first.
struct ListCourierMessages {
    static constexpr MessageInfo info{
        "list_courier_messages", "GET /v1/couriers/{courier_id}/messages", {Role::Dispatcher}};
    using Reply = std::vector<CourierMessage>;
    CourierId courierId;
    TIFFIN_FIELDS(courierId)
};

struct SetDispatchMode {
    static constexpr MessageInfo info{"set_dispatch_mode", "POST /v1/dispatch-mode", {Role::Dispatcher}};
    using Reply = Done;
    /// None is the city.
    std::optional<ZoneId> zoneId;
    /// None has a zone follow the city.
    std::optional<DispatchMode> mode;
    TIFFIN_FIELDS(zoneId, mode)
};

/// The trips of the last plan that wait for a dispatcher, without those that have gone stale since.
struct ListProposedTrips {
    static constexpr MessageInfo info{"list_proposed_trips", "GET /v1/proposed-trips", {Role::Dispatcher}};
    using Reply = std::vector<AssignTrip>;
    TIFFIN_FIELDS()
};

/// Makes a proposed trip as the planner would have: it is offered, and not pinned.
struct ApproveTrip {
    static constexpr MessageInfo info{"approve_trip", "POST /v1/proposed-trips/approval", {Role::Dispatcher}};
    using Reply = Done;
    AssignTrip trip;
    TIFFIN_FIELDS(trip)
};

} // namespace tiffin
