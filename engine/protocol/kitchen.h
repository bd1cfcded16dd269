#pragma once

#include "core/time.h"
#include "protocol/message.h"

namespace tiffin {

TIFFIN_ENUM(TicketState, Waiting, Cooking, Ready, Voided)

/// One line of an order at its station. It is live until the food leaves or its void is acknowledged.
/// The line's note is in the order's details.
struct Ticket {
    static constexpr std::string_view table = "tickets";
    static constexpr std::string_view liveWhen = "closed_at IS NULL";
    TicketId id;
    RestaurantId restaurantId;
    StationId stationId;
    OrderId orderId;
    int orderNumber = 0;
    int lineNumber = 0;
    DishId dishId;
    QString name;
    int quantity = 1;
    std::vector<QString> options;
    std::vector<QString> allergens;
    TicketState state = TicketState::Waiting;
    bool rush = false;
    /// When it joins its station's queue: in the future for a scheduled order.
    Time arrivesAt;
    std::optional<Time> startedAt;
    std::optional<Time> readyAt;
    std::optional<Time> closedAt;
    TIFFIN_FIELDS(id, restaurantId, stationId, orderId, orderNumber, lineNumber, dishId, name, quantity,
                  options, allergens, state, rush, arrivesAt, startedAt, readyAt, closedAt)

    bool isLive() const { return !closedAt; }
    bool isOpen() const { return state == TicketState::Waiting || state == TicketState::Cooking; }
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
