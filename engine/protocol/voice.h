#pragma once

#include "protocol/fleet.h"
#include "protocol/orders.h"

namespace tiffin {

/// Says where a courier who works by voice is now.
struct PlaceCourier {
    static constexpr MessageInfo info{
        "place_courier", "POST /v1/couriers/{courier_id}/place", {Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    GeoPoint place;
    TIFFIN_FIELDS(courierId, place)
};

/// How a route differs from what its courier was last told. With no list, only its sequence does.
struct Briefing {
    CourierId courierId;
    int routeVersion = 0;
    std::vector<OrderId> added;
    /// The numbers of orders that are no longer theirs.
    std::vector<int> withdrawn;
    /// Those that they have not heard, oldest first.
    std::vector<CourierMessageId> messages;
    TIFFIN_FIELDS(courierId, routeVersion, added, withdrawn, messages)
};

/// What couriers who work by voice have yet to be told.
struct ListBriefings {
    static constexpr MessageInfo info{"list_briefings", "GET /v1/briefings", {Role::Dispatcher}};
    using Reply = std::vector<Briefing>;
    TIFFIN_FIELDS()
};

/// Records that a courier has been told their route, if it is still that version.
struct MarkReadOut {
    static constexpr MessageInfo info{
        "mark_read_out", "POST /v1/couriers/{courier_id}/briefing", {Role::Dispatcher}};
    using Reply = Done;
    CourierId courierId;
    int routeVersion = 0;
    /// The messages that were read out with it.
    std::vector<CourierMessageId> messages;
    TIFFIN_FIELDS(courierId, routeVersion, messages)
};

/// What a dispatcher can record of an order, in order: their own moves, those that skip kitchen steps which
/// nobody reported, and the hand-over of a collection.
std::vector<Status> recordableMoves(const std::vector<Transition>& transitions, const Order& order,
                                    bool courierByVoice);
/// Whom a dispatcher records a move as. Only its restaurant can hand over a collection.
Actor recorderOf(const Order& order, Status to);

} // namespace tiffin
