#pragma once

#include "core/location.h"
#include "protocol/message.h"

namespace tiffin {

TIFFIN_ENUM(OrderKind, Meal, Groceries, Parcel, Collection)
TIFFIN_ENUM(Status, Placed, Accepted, Preparing, Ready, PickedUp, Delivered, Rejected, Cancelled, Failed)
TIFFIN_ENUM(Assignment, Unassigned, Offered, Assigned)
TIFFIN_ENUM(Payment, Paid, CashDue, Refunded)
/// The steps that an order left without a courier climbs.
TIFFIN_ENUM(Escalation, None, WiderRadius, LongerBatches, SupplyMeasures)
/// Why an order was rejected or cancelled, or failed.
TIFFIN_ENUM(EndReason, CustomerRequest, NotAccepted, TooBusy, OutOfStock, Closing, NoCourier, Duplicate,
            CustomerAbsent, WrongAddress, Damaged, Other)

constexpr bool isFinal(Status status)
{
    return status >= Status::Delivered;
}

/// Whether the food is promised and still at the restaurant, which is when a courier can be given it.
constexpr bool awaitsPickup(Status status)
{
    return status >= Status::Accepted && status <= Status::Ready;
}

constexpr bool needsReason(Status status)
{
    return status > Status::Delivered;
}

/// One legal move of an order's status, as the database holds it.
struct Transition {
    static constexpr std::string_view table = "order_transitions";
    Status fromStatus = Status::Placed;
    Status toStatus = Status::Placed;
    Role role = Role::System;
    /// The move is only for collections if true, only for deliveries if false.
    std::optional<bool> collection;
    TIFFIN_FIELDS(fromStatus, toStatus, role, collection)
};

/// Live until its status is final.
struct Order {
    static constexpr std::string_view table = "orders";
    static constexpr std::string_view liveWhen = "closed_at IS NULL";
    OrderId id;
    /// The short number that people use. It starts again each local day.
    int number = 0;
    OrderKind kind = OrderKind::Meal;
    RestaurantId restaurantId;
    CustomerId customerId;
    int itemCount = 0;
    Money total;
    Payment payment = Payment::Paid;

    Status status = Status::Placed;
    /// Who made the last move, which the database checks against the transitions.
    Role movedBy = Role::System;

    Assignment assignment = Assignment::Unassigned;
    std::optional<CourierId> courierId;
    /// Guards the assignment: it goes up whenever that changes.
    int version = 1;
    /// Who last changed the assignment.
    std::optional<Actor> assignedBy;
    /// A dispatcher's override, which the planner leaves alone. With no courier, the order is on hold.
    bool pinned = false;
    int failedOffers = 0;
    /// In the open pool, where any courier nearby may grab it.
    bool pooled = false;
    Escalation escalation = Escalation::None;
    /// Set at pickup: the orders of one trip were in the bag together.
    std::optional<TripId> tripId;

    Time placedAt;
    /// When the kitchen should start: later than `placedAt` only for a scheduled order.
    Time startAt;
    /// The set time of a scheduled order.
    std::optional<Time> dueAt;
    /// When it becomes late.
    Time targetAt;
    std::optional<Time> acceptedAt;
    /// The restaurant's word.
    std::optional<Time> promisedReadyAt;
    /// The restaurant has pushed the order back, or was busy, so no prediction may be earlier than this.
    std::optional<Time> notReadyBefore;
    std::optional<Time> readyAt;
    /// Nobody marked it ready, so `readyAt` teaches nothing.
    bool readyInferred = false;
    std::optional<Time> pickedUpAt;
    std::optional<Time> closedAt;

    /// A cook has recalled part of it, so it must not leave yet, whatever its status.
    bool recalled = false;
    /// Goes up with each void, substitution or refund beside its frozen receipt. `total` includes the first
    /// two.
    int adjustments = 0;
    /// The zone of its drop-off when that was set.
    std::optional<ZoneId> zoneId;
    /// What a dispatcher has added to its offer.
    Money bonus;
    /// The failed order that this one sends again.
    std::optional<OrderId> resendOf;

    TIFFIN_FIELDS(id, number, kind, restaurantId, customerId, itemCount, total, payment, status, movedBy,
                  assignment, courierId, version, assignedBy, pinned, failedOffers, pooled, escalation,
                  tripId, placedAt, startAt, dueAt, targetAt, acceptedAt, promisedReadyAt, notReadyBefore,
                  readyAt, readyInferred, pickedUpAt, closedAt, recalled, adjustments, zoneId, bonus,
                  resendOf)

    bool isLive() const { return !closedAt; }
    bool isDelivery() const { return kind != OrderKind::Collection; }
    bool needsCourier() const
    {
        return isDelivery() && awaitsPickup(status) && assignment == Assignment::Unassigned;
    }
};

/// The statuses that `role` may move the order to, in their order. Screens build their buttons from this.
std::vector<Status> allowedMoves(const std::vector<Transition>& transitions, const Order& order, Role role);

struct LineNote {
    int lineNumber = 0;
    QString text;
    TIFFIN_FIELDS(lineNumber, text)
};

/// All that is personal about an order. It is live while its order is, and the log refers to it by id alone.
struct OrderDetails {
    static constexpr std::string_view table = "order_details";
    static constexpr std::string_view liveWhen =
        "id IN (SELECT id FROM orders WHERE city_id = :city AND closed_at IS NULL)";
    static constexpr bool erasable = true;
    OrderId id;
    QString customerName;
    QString phone;
    QString address;
    /// None for a collection, and once erased.
    std::optional<GeoPoint> dropoff;
    QString notes;
    std::vector<LineNote> lineNotes;
    /// What was typed beside the reason for rejecting, cancelling or failing.
    QString endNote;
    QString paymentReference;
    bool erased = false;
    /// What the merchant or another system calls the order.
    QString reference;
    TIFFIN_FIELDS(id, customerName, phone, address, dropoff, notes, lineNotes, endNote, paymentReference,
                  erased, reference)
};

/// A frozen copy of a dish as it was ordered.
struct OrderLine {
    static constexpr std::string_view table = "order_lines";
    OrderId orderId;
    int lineNumber = 0;
    DishId dishId;
    QString name;
    std::vector<QString> options;
    int quantity = 1;
    /// With its options.
    Money unitPrice;
    Rate taxRate;
    TIFFIN_FIELDS(orderId, lineNumber, dishId, name, options, quantity, unitPrice, taxRate)
};

/// The frozen sums of an order.
struct Receipt {
    static constexpr std::string_view table = "receipts";
    OrderId orderId;
    Money subtotal;
    Rate discountRate;
    Money discount;
    Money deliveryFee;
    Money packagingFee;
    Money tip;
    Money tax;
    bool taxIncluded = false;
    Money total;
    TIFFIN_FIELDS(orderId, subtotal, discountRate, discount, deliveryFee, packagingFee, tip, tax, taxIncluded,
                  total)
};

TIFFIN_ENUM(AdjustmentKind, Void, Substitution, Refund)
TIFFIN_ENUM(AdjustmentReason, OutOfStock, CustomerRequest, Mistake, Missing, Quality, Late, Cancelled, Other)

/// A void, a substitution or a refund, written beside the frozen receipt.
struct Adjustment {
    static constexpr std::string_view table = "order_adjustments";
    AdjustmentId id;
    RestaurantId restaurantId;
    OrderId orderId;
    AdjustmentKind kind = AdjustmentKind::Void;
    /// The line that loses portions, its dish and how many. A refund has none.
    int lineNumber = 0;
    QString name;
    int quantity = 0;
    /// The line that takes their place, under a number of its own.
    std::optional<OrderLine> substitute;
    /// What the portions cost by the menu, or what was refunded.
    Money amount;
    /// The order's total afterwards.
    Money total;
    /// How the order was to be paid, which a whole refund overwrites on the order itself.
    Payment payment = Payment::Paid;
    AdjustmentReason reason = AdjustmentReason::OutOfStock;
    Actor actor;
    Time at;
    TIFFIN_FIELDS(id, restaurantId, orderId, kind, lineNumber, name, quantity, substitute, amount, total,
                  payment, reason, actor, at)
};

/// One step of an order's status.
struct OrderMove {
    static constexpr std::string_view table = "order_moves";
    OrderId orderId;
    Status status = Status::Placed;
    Time at;
    Actor actor;
    std::optional<EndReason> reason;
    /// Written by the system for a step that nobody reported.
    bool inferred = false;
    TIFFIN_FIELDS(orderId, status, at, actor, reason, inferred)
};

struct PlaceOrder {
    struct Customer {
        QString name;
        QString phone;
        TIFFIN_FIELDS(name, phone)
    };
    struct Dropoff {
        double lat = 0;
        double lon = 0;
        QString address;
        TIFFIN_FIELDS(lat, lon, address)
    };
    struct Line {
        DishId itemId;
        int quantity = 1;
        /// Options by name.
        std::vector<QString> options;
        QString note;
        TIFFIN_FIELDS(itemId, quantity, options, note)
    };

    static constexpr MessageInfo info{"place_order",
                                      "POST /v1/orders",
                                      {Role::Customer, Role::Dispatcher, Role::Restaurant},
                                      {.waiter = true}};
    using Reply = Order;
    RestaurantId restaurantId;
    OrderKind kind = OrderKind::Meal;
    Customer customer;
    std::optional<Dropoff> dropoff;
    std::vector<Line> lines;
    QString notes;
    std::optional<Time> due;
    Payment payment = Payment::Paid;
    QString paymentReference;
    /// Only staff may give one.
    Rate discount;
    Money tip;
    QString reference;
    /// What a parcel's goods cost the customer, beside the fee.
    Money goodsPrice;
    TIFFIN_FIELDS(restaurantId, kind, customer, dropoff, lines, notes, due, payment, paymentReference,
                  discount, tip, reference, goodsPrice)
};

/// Moves an order's status, if it is still `from`. Marking food ready, picking it up or handing it over also
/// writes any kitchen steps that were skipped, so those three succeed from any status that awaits pickup.
struct MoveOrder {
    static constexpr MessageInfo info{
        "move_order",
        "POST /v1/orders/{order_id}/transitions",
        {Role::System, Role::Dispatcher, Role::Restaurant, Role::Courier, Role::Customer},
        {.waiter = true, .kitchenScreen = true}};
    using Reply = Order;
    OrderId orderId;
    Status from = Status::Placed;
    Status to = Status::Placed;
    std::optional<EndReason> reason;
    QString note;
    /// With accepting: the restaurant's word, if not its usual time.
    std::optional<Seconds> readyIn;
    TIFFIN_FIELDS(orderId, from, to, reason, note, readyIn)
};

/// An order as it stands, live or not.
struct OrderRecord {
    Order order;
    OrderDetails details;
    /// What the customer gets and pays, after any voids and substitutions.
    std::vector<OrderLine> lines;
    Receipt receipt;
    std::vector<OrderMove> moves;
    /// Oldest first.
    std::vector<Adjustment> adjustments;
    /// The frozen receipt, as it was placed.
    std::vector<OrderLine> placedLines;
    Receipt placedReceipt;
    /// What the customer has handed over, and what has been given back of it.
    Money paid;
    Money refunded;
    TIFFIN_FIELDS(order, details, lines, receipt, moves, adjustments, placedLines, placedReceipt, paid,
                  refunded)
};

struct GetOrder {
    static constexpr MessageInfo info{"get_order_record",
                                      "GET /v1/orders/{order_id}/record",
                                      {Role::Dispatcher, Role::Restaurant, Role::Administrator},
                                      {.waiter = true}};
    using Reply = OrderRecord;
    OrderId orderId;
    TIFFIN_FIELDS(orderId)
};

struct OrderFigures {
    int placed = 0;
    int delivered = 0;
    /// With rejected and failed.
    int cancelled = 0;
    /// Minutes, over delivered orders wanted now.
    std::optional<double> clickToDoorMean;
    std::optional<double> ordersPerTrip;
    TIFFIN_FIELDS(placed, delivered, cancelled, clickToDoorMean, ordersPerTrip)
};

/// The figures of the orders placed since a time.
struct GetOrderFigures {
    static constexpr MessageInfo info{
        "get_order_figures", "GET /v1/figures/orders", {Role::Dispatcher, Role::Administrator}};
    using Reply = OrderFigures;
    Time since;
    /// As they stood at this moment. None is now.
    std::optional<Time> asOf;
    TIFFIN_FIELDS(since, asOf)
};

} // namespace tiffin
