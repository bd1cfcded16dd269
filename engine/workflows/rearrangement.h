#pragma once

#include "protocol/dispatch.h"
#include "store/transaction.h"

namespace tiffin::workflows {

/// A change of who has which orders. Every assignment, override, refused offer and cancellation is one, so
/// they all pass the same guards and leave orders, routes, offers and history in step.
struct Rearrangement {
    struct Handover {
        /// Locked, and not yet picked up.
        Order order;
        std::optional<CourierId> to;
        bool pinned = false;
    };
    /// What a sender says of a route. A route that it does not mention keeps its other stops, with any new
    /// trip after them.
    struct Claim {
        CourierId courier;
        int version = 0;
        std::vector<Stop> stops;
    };

    std::vector<Handover> orders;
    std::vector<Claim> routes;
    /// How the orders' time with their present couriers ends.
    AssignmentEnd ending = AssignmentEnd::Withdrawn;
    /// Whether their new courier must accept them first.
    bool offered = false;
    /// Whether it is the planner's choice, which keeps soft rules whoever sends it.
    bool planned = false;
    /// To be stored as the decision behind it.
    const AssignTrip* decision = nullptr;
};

/// Carries it out, leaving its orders as they now are, and returns what would undo it.
Result<UndoOverride> rearrange(store::Transaction& tx, Rearrangement& change);

/// Puts the stops in the sequence that the sender wants, which must hold those stops and no others.
Result<> resequence(std::vector<Stop>& stops, const std::vector<Stop>& wanted);
Result<> checkRoom(const Courier& courier, std::span<const Stop> stops);

/// Takes locked orders from their couriers and leaves them to the planner.
Result<> takeBack(store::Transaction& tx, std::span<Order> orders, AssignmentEnd ending);

} // namespace tiffin::workflows
