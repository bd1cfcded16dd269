#pragma once

#include "protocol/catalog.h"
#include "protocol/kitchen.h"

namespace tiffin {

/// Whether screens show it. A scheduled order's ticket comes into sight half an hour before its time.
bool isInSight(const Ticket& ticket, Time now);

/// Reopens finished tickets whose food has not left. Their order keeps its status, and is `recalled` until
/// they are finished again.
struct RecallTickets {
    static constexpr MessageInfo info{
        "recall_tickets", "POST /v1/tickets/recall", {Role::Restaurant}, {.kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

/// Replaces started or finished tickets by new ones at the head of their stations' queues.
struct RemakeTickets {
    static constexpr MessageInfo info{"remake_tickets",
                                      "POST /v1/tickets/remake",
                                      {Role::Restaurant},
                                      {.waiter = true, .kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

/// Takes the mark off changed tickets. One that has become void since stays on its screen.
struct AcknowledgeChanges {
    static constexpr MessageInfo info{"acknowledge_changes",
                                      "POST /v1/tickets/acknowledge-changes",
                                      {Role::Restaurant},
                                      {.kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    TIFFIN_FIELDS(ticketIds)
};

/// Says that the expo has bagged finished tickets, or given them to a runner.
struct PackTickets {
    static constexpr MessageInfo info{
        "pack_tickets", "POST /v1/tickets/pack", {Role::Restaurant}, {.kitchenScreen = true}};
    using Reply = Done;
    std::vector<TicketId> ticketIds;
    /// False takes that back.
    bool packed = true;
    TIFFIN_FIELDS(ticketIds, packed)
};

/// Holds a delivery's tickets until its courier is near enough. It is refused once a cook has begun.
struct PaceOrder {
    static constexpr MessageInfo info{"pace_order", "POST /v1/orders/{order_id}/pace", {Role::Planner}};
    using Reply = Done;
    OrderId orderId;
    /// None releases them.
    std::optional<Time> startAt;
    TIFFIN_FIELDS(orderId, startAt)
};

/// Says whether a restaurant's tickets wait for couriers who are far off.
struct SetPacing {
    static constexpr MessageInfo info{
        "set_pacing", "POST /v1/restaurants/{restaurant_id}/pacing", {Role::Restaurant, Role::Administrator}};
    using Reply = Done;
    RestaurantId restaurantId;
    bool pacesTickets = true;
    TIFFIN_FIELDS(restaurantId, pacesTickets)
};

struct AddStation {
    static constexpr MessageInfo info{"add_station",
                                      "POST /v1/restaurants/{restaurant_id}/stations",
                                      {Role::Restaurant, Role::Administrator}};
    using Reply = Station;
    RestaurantId restaurantId;
    QString name;
    StationMode mode = StationMode::Screen;
    /// A print-only station needs one.
    std::optional<PrinterId> printerId;
    TIFFIN_FIELDS(restaurantId, name, mode, printerId)
};

/// Sets all three. Tickets that have already reached the station stay as they are.
struct EditStation {
    static constexpr MessageInfo info{
        "edit_station", "POST /v1/stations/{station_id}", {Role::Restaurant, Role::Administrator}};
    using Reply = Station;
    StationId stationId;
    QString name;
    StationMode mode = StationMode::Screen;
    std::optional<PrinterId> printerId;
    TIFFIN_FIELDS(stationId, name, mode, printerId)
};

struct RemoveStation {
    static constexpr MessageInfo info{
        "remove_station", "POST /v1/stations/{station_id}/removal", {Role::Restaurant, Role::Administrator}};
    using Reply = Done;
    StationId stationId;
    /// The station that takes over its dishes and tickets, if it has any.
    std::optional<StationId> successorId;
    TIFFIN_FIELDS(stationId, successorId)
};

} // namespace tiffin
