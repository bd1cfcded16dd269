#include "orders/status.h"

#include "catalog/cities.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct StatusText {
    Q_DECLARE_TR_FUNCTIONS(OrderStatus)
};

/// Each takes who did it.
QString whatHappened(Status status)
{
    switch (status) {
    case Status::Placed:
        break;
    case Status::Accepted:
        return StatusText::tr("%1 has already accepted this order.");
    case Status::Preparing:
        return StatusText::tr("%1 has already started preparing this order.");
    case Status::Ready:
        return StatusText::tr("%1 has already marked this order ready.");
    case Status::PickedUp:
        return StatusText::tr("%1 has already picked up this order.");
    case Status::Delivered:
        return StatusText::tr("%1 has already handed this order over.");
    case Status::Rejected:
        return StatusText::tr("%1 has already rejected this order.");
    case Status::Cancelled:
        return StatusText::tr("%1 has already cancelled this order.");
    case Status::Failed:
        return StatusText::tr("%1 has already reported this delivery as failed.");
    }
    return StatusText::tr("%1 has not accepted this order yet.");
}

QString wordFor(Status status)
{
    const std::array words{
        StatusText::tr("placed"),   StatusText::tr("accepted"),  StatusText::tr("preparing"),
        StatusText::tr("ready"),    StatusText::tr("picked up"), StatusText::tr("delivered"),
        StatusText::tr("rejected"), StatusText::tr("cancelled"), StatusText::tr("failed")};
    return words.at(static_cast<std::size_t>(status));
}

} // namespace

Result<Order> lock(store::Transaction& tx, OrderId id)
{
    auto order = tx.lock<Order>(id);
    if (!order)
        return Error{ErrorCode::NotFound, StatusText::tr("There is no such order.")};
    if (tx.actsForAnother(Role::Restaurant, order->restaurantId) ||
        tx.actsForAnother(Role::Customer, order->customerId))
        return Error{ErrorCode::Forbidden, StatusText::tr("That order is somebody else's.")};
    return std::move(*order);
}

Error alreadyMoved(store::Transaction& tx, const Order& order)
{
    auto who = Actor::restaurant(order.restaurantId);
    if (order.status != Status::Placed) {
        for (const auto& last : tx.select<OrderMove>("order_id = ? AND status = ?", order.id, order.status))
            who = last.actor;
    }
    return {ErrorCode::Conflict, whatHappened(order.status).arg(catalog::nameOf(tx, who))};
}

Error notAt(store::Transaction& tx, const Order& order, Status expected)
{
    if (order.status == Status::Placed || order.status > expected || !order.isLive())
        return alreadyMoved(tx, order);
    return {ErrorCode::Conflict,
            StatusText::tr("This order is %1, not %2.").arg(wordFor(order.status), wordFor(expected))};
}

Result<> checkMove(store::Transaction& tx, const Order& order, Status from, Status to)
{
    const auto roles =
        tx.column<Role>("SELECT role FROM order_transitions WHERE from_status = ? AND to_status = ? "
                        "AND COALESCE(collection, ?) = ?",
                        from, to, !order.isDelivery(), !order.isDelivery());
    if (roles.empty()) {
        return Error{ErrorCode::IllegalMove,
                     StatusText::tr("This order cannot go from %1 to %2.").arg(wordFor(from), wordFor(to))};
    }
    if (std::ranges::find(roles, tx.actor().role) == roles.end()) {
        return Error{ErrorCode::Forbidden,
                     StatusText::tr("%1 may not move an order from %2 to %3.")
                         .arg(catalog::nameOf(tx, tx.actor()), wordFor(from), wordFor(to))};
    }
    return {};
}

void move(store::Transaction& tx, Order& order, const Step& step)
{
    const auto actor = step.inferred || step.automatic ? Actor::system() : tx.actor();
    const auto now = tx.now();
    tx.change(order, [&](Order& moved) {
        moved.status = step.to;
        moved.movedBy = actor.role;
        if (step.to == Status::Accepted) {
            moved.acceptedAt = now;
            moved.promisedReadyAt = step.promisedReadyAt;
        } else if (step.to == Status::Ready) {
            moved.readyAt = now;
            moved.readyInferred = step.inferred;
        } else if (step.to == Status::PickedUp) {
            moved.pickedUpAt = now;
            moved.tripId = step.tripId;
        } else if (isFinal(step.to)) {
            moved.closedAt = now;
        }
    });
    tx.insert(OrderMove{order.id, step.to, now, actor, step.reason, step.inferred});

    if (!isFinal(step.to))
        return;
    if (!step.note.isEmpty())
        tx.execute("UPDATE order_details SET end_note = ? WHERE city_id = :city AND id = ?", step.note,
                   order.id);
    tx.retire<OrderDetails>(order.id);
}

void inferUpTo(store::Transaction& tx, Order& order, Status status)
{
    for (const auto missing : {Status::Preparing, Status::Ready}) {
        if (order.status < missing && missing <= status)
            move(tx, order, {.to = missing, .inferred = true});
    }
}

} // namespace tiffin::orders
