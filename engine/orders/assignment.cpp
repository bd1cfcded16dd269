#include "orders/assignment.h"

#include "catalog/cities.h"
#include "orders/interventions.h"
#include "orders/status.h"

#include <QCoreApplication>

namespace tiffin::orders {
namespace {

struct AssignmentText {
    Q_DECLARE_TR_FUNCTIONS(Assignment)
};

/// For the interventions that raise an order's version and leave its courier alone. Each takes who did it and
/// the order's number.
QString whatWasChanged(InterventionKind kind)
{
    switch (kind) {
    case InterventionKind::ChangeAddress:
        return AssignmentText::tr("%1 was first, and has changed the address of order %2.");
    case InterventionKind::ChangeNotes:
        return AssignmentText::tr("%1 was first, and has changed the notes of order %2.");
    case InterventionKind::ChangeTime:
        return AssignmentText::tr("%1 was first, and has changed the time of order %2.");
    case InterventionKind::Release:
        return AssignmentText::tr("%1 was first, and has released order %2 to the planner.");
    default:
        return {};
    }
}

} // namespace

Result<Order> lockForDispatch(store::Transaction& tx, OrderVersion seen)
{
    auto order = lock(tx, seen.id);
    TIFFIN_TRY(order);
    if (!order->isDelivery()) {
        return Error{
            ErrorCode::Invalid,
            AssignmentText::tr("Order %1 is a collection, so it needs no courier.").arg(order->number)};
    }
    if (!awaitsPickup(order->status))
        return alreadyMoved(tx, *order);
    if (order->version != seen.version)
        return alreadyReassigned(tx, *order);
    return order;
}

Result<Order> lockAsSeen(store::Transaction& tx, OrderVersion seen)
{
    auto order = lock(tx, seen.id);
    TIFFIN_TRY(order);
    if (!order->isLive())
        return alreadyMoved(tx, *order);
    if (order->version != seen.version)
        return alreadyReassigned(tx, *order);
    return order;
}

Error alreadyReassigned(store::Transaction& tx, const Order& order)
{
    const auto number = QString::number(order.number);
    if (const auto last = interventionBehind(tx, order)) {
        if (const auto sentence = whatWasChanged(last->kind); !sentence.isEmpty())
            return {ErrorCode::Stale, sentence.arg(catalog::nameOf(tx, last->actor), number)};
    }
    if (!order.assignedBy)
        return {ErrorCode::Stale, AssignmentText::tr("Order %1 is not at that version.").arg(number)};
    const auto who = catalog::nameOf(tx, *order.assignedBy);
    if (!order.courierId) {
        const auto sentence =
            order.pinned ? AssignmentText::tr("%1 was first, and has put order %2 on hold.")
                         : AssignmentText::tr("%1 was first, and order %2 is back with the planner.");
        return {ErrorCode::Stale, sentence.arg(who, number)};
    }
    if (order.assignedBy->role == Role::Courier)
        return {ErrorCode::Stale,
                AssignmentText::tr("%1 was first, and has taken order %2.").arg(who, number)};
    const auto sentence = order.assignment == Assignment::Offered
                              ? AssignmentText::tr("%1 was first, and has offered order %2 to %3.")
                              : AssignmentText::tr("%1 was first, and has given order %2 to %3.");
    return {ErrorCode::Stale, sentence.arg(who, number, tx.get<Courier>(*order.courierId).name)};
}

void setAssignment(store::Transaction& tx, Order& order, Assignment assignment,
                   std::optional<CourierId> courier, bool pinned)
{
    tx.change(order, [&](Order& edited) {
        edited.assignment = assignment;
        edited.courierId = courier;
        edited.pinned = pinned;
        edited.assignedBy = tx.actor();
        edited.pooled = (edited.pooled || edited.failedOffers >= tx.settings().offersBeforePool) &&
                        assignment != Assignment::Assigned && !pinned;
        ++edited.version;
    });
}

void countFailedOffer(store::Transaction& tx, Order& order)
{
    tx.change(order, [](Order& edited) { ++edited.failedOffers; });
}

void setPooled(store::Transaction& tx, Order& order, bool pooled)
{
    tx.change(order, [&](Order& edited) {
        if (edited.pooled && !pooled)
            edited.failedOffers = 0;
        edited.pooled = pooled;
    });
}

void setBonus(store::Transaction& tx, Order& order, Money bonus)
{
    tx.change(order, [&](Order& edited) { edited.bonus = bonus; });
}

Result<Done> release(store::Transaction& tx, const ReleaseOrders& command)
{
    std::vector<OrderId> released;
    for (const auto seen : command.orders) {
        auto order = lockAsSeen(tx, seen);
        TIFFIN_TRY(order);
        if (!order->pinned)
            continue;
        setAssignment(tx, *order, order->assignment, order->courierId, false);
        released.push_back(order->id);
    }
    if (!released.empty())
        recordIntervention(tx, {.kind = InterventionKind::Release}, command.grounds, released);
    return Done{};
}

Result<Done> escalate(store::Transaction& tx, const EscalateOrder& command)
{
    auto order = lock(tx, command.orderId);
    TIFFIN_TRY(order);
    if (order->needsCourier() && order->escalation < command.to)
        tx.change(*order, [&](Order& edited) { edited.escalation = command.to; });
    return Done{};
}

} // namespace tiffin::orders
