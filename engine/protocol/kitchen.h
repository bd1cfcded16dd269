#pragma once

#include "core/time.h"
#include "protocol/message.h"

namespace tiffin {

TIFFIN_ENUM(TicketState, Waiting, Cooking, Ready, Voided)
/// What a ticket waits for before it joins its station's queue: a scheduled order's time, the waiter's call
/// for its course, or a courier who is far off.
TIFFIN_ENUM(TicketHold, None, Scheduled, Course, Courier)
/// What is different about a ticket since cooks could see it.
TIFFIN_ENUM(TicketChange, Quantity, Substitute, Table, Note)

/// One line of an order or of a visit at its station. It is live until the food leaves or its void is
/// acknowledged. The line's note is in the order's or the visit's details.
struct Ticket {
    static constexpr std::string_view table = "tickets";
    static constexpr std::string_view liveWhen = "closed_at IS NULL";
    TicketId id;
    RestaurantId restaurantId;
    StationId stationId;
    /// One of these two.
    std::optional<OrderId> orderId;
    std::optional<VisitId> visitId;
    /// The order's or the visit's.
    int orderNumber = 0;
    int lineNumber = 0;
    DishId dishId;
    QString name;
    int quantity = 1;
    std::vector<QString> options;
    std::vector<QString> allergens;
    TicketState state = TicketState::Waiting;
    bool rush = false;
    /// When it joins its station's queue: in the future while it is held, and meaningless for a held course.
    Time arrivesAt;
    std::optional<Time> startedAt;
    std::optional<Time> readyAt;
    std::optional<Time> closedAt;
    TicketHold hold = TicketHold::None;
    /// A visit's: zero for an order, and a seat of zero is the whole table.
    int round = 0;
    int course = 0;
    int seat = 0;
    /// It has reached its station once, and was printed then if the station prints.
    bool sent = false;
    /// Until a cook acknowledges it.
    std::optional<TicketChange> change;
    /// The quantity, the dish or the tables before that change.
    QString was;
    /// It was bumped and then reopened.
    bool recalled = false;
    /// It cooks again what an earlier ticket of its line did.
    bool remake = false;
    /// The expo has checked it, and bagged it or handed it to a runner.
    bool packed = false;
    TIFFIN_FIELDS(id, restaurantId, stationId, orderId, visitId, orderNumber, lineNumber, dishId, name,
                  quantity, options, allergens, state, rush, arrivesAt, startedAt, readyAt, closedAt, hold,
                  round, course, seat, sent, change, was, recalled, remake, packed)

    bool isLive() const { return !closedAt; }
    bool isOpen() const { return state == TicketState::Waiting || state == TicketState::Cooking; }
    bool isHeld(Time now) const
    {
        return state == TicketState::Waiting && (hold == TicketHold::Course || arrivesAt > now);
    }
};

/// A station's queue: rush first, then by arrival.
bool comesBefore(const Ticket& first, const Ticket& second);

/// Starts waiting tickets, all or none. The first to start makes its order preparing.
struct StartTickets {
    static constexpr MessageInfo info{
        "start_tickets", "POST /v1/tickets/start", {Role::Restaurant}, {.kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

/// Starts the ticket at the head of a station's queue. Two cooks who ask at once get different ones.
struct TakeNextTicket {
    static constexpr MessageInfo info{"take_next_ticket",
                                      "POST /v1/stations/{station_id}/next",
                                      {Role::Restaurant},
                                      {.kitchenScreen = true}};
    using Reply = Ticket;
    StationId stationId;
    TIFFIN_FIELDS(stationId)
};

/// Finishes waiting or cooking tickets, all or none. The last to finish makes its order ready.
struct FinishTickets {
    static constexpr MessageInfo info{
        "finish_tickets", "POST /v1/tickets/finish", {Role::Restaurant}, {.kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

/// Puts open tickets at the head of their stations' queues.
struct RushTickets {
    static constexpr MessageInfo info{"rush_tickets",
                                      "POST /v1/tickets/rush",
                                      {Role::Restaurant, Role::Dispatcher},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

/// Takes voided tickets off the screen.
struct AcknowledgeVoids {
    static constexpr MessageInfo info{
        "acknowledge_voids", "POST /v1/tickets/acknowledge", {Role::Restaurant}, {.kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

} // namespace tiffin
