#pragma once

#include "store/transaction.h"

/// An order's status, which only moves forward.
namespace tiffin::orders {

/// Locks an order. It is refused to any restaurant or customer but its own.
Result<Order> lock(store::Transaction& tx, OrderId id);

/// Tells the loser of a race what has happened: "Spice Route has already accepted this order."
Error alreadyMoved(store::Transaction& tx, const Order& order);
/// The same for a sender who expected a status that the order may also not have reached yet.
Error notAt(store::Transaction& tx, const Order& order, Status expected);

/// Whether the actor's role may make that move of this order.
Result<> checkMove(store::Transaction& tx, const Order& order, Status from, Status to);

/// A move with what it brings.
struct Step {
    Status to = Status::Placed;
    std::optional<EndReason> reason;
    QString note;
    /// The system makes it, by the restaurant's standing wish.
    bool automatic = false;
    /// Nobody reported it, so it is the system's.
    bool inferred = false;
    std::optional<Time> promisedReadyAt;
    std::optional<TripId> tripId;
};

/// Writes a move that has been checked. The database checks it again.
void move(store::Transaction& tx, Order& order, const Step& step);

/// Writes as inferred the kitchen's steps that are missing, up to and including `status`.
void inferUpTo(store::Transaction& tx, Order& order, Status status);

} // namespace tiffin::orders
