#include "catalog/menus.h"
#include "catalog/restaurants.h"
#include "fleet/history.h"
#include "fleet/routes.h"
#include "fleet/trip_pay.h"
#include "orders/customer_history.h"
#include "orders/placing.h"
#include "orders/proofs.h"
#include "orders/records.h"
#include "orders/status.h"
#include "rewards/judging.h"
#include "store/timers.h"
#include "workflows/cooking.h"
#include "workflows/rearrangement.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct OrderingText {
    Q_DECLARE_TR_FUNCTIONS(Ordering)
};

void accept(store::Transaction& tx, Order& order, const Restaurant& restaurant,
            std::optional<Seconds> readyIn, bool automatic)
{
    const auto start = std::max(tx.now(), order.startAt);
    const auto busy = restaurant.busyDelay(start);
    const auto promise = start + readyIn.value_or(restaurant.prepTime + busy);
    orders::move(tx, order, {.to = Status::Accepted, .automatic = automatic, .promisedReadyAt = promise});
    if (busy > 0s)
        tx.change(order, [&](Order& slowed) { slowed.notReadyBefore = promise; });
    sendLines(tx, order, orders::linesOf(tx, order.id));
}

Result<> withdraw(store::Transaction& tx, Order& order, const orders::Step& step)
{
    if (order.courierId || order.pinned || order.pooled)
        TIFFIN_TRY(takeBack(tx, {&order, 1}, AssignmentEnd::OrderEnded));
    const auto begun = withdrawLines(tx, order);
    for (const auto& line : orders::linesOf(tx, order.id)) {
        if (!begun.contains(line.lineNumber))
            catalog::returnPortions(tx, line.dishId, line.quantity);
    }
    orders::move(tx, order, step);
    rewards::judgeEnding(tx, order, step.reason);
    return {};
}

rewards::PickupFacts factsAtPickup(store::Transaction& tx, const Order& order, const Route& route)
{
    rewards::PickupFacts facts{fleet::waitingSince(tx, order, route)};
    for (const auto& ready : tx.select<OrderMove>("order_id = ? AND status = ?", order.id, Status::Ready))
        facts.markedReady = ready.actor.role == Role::Restaurant;
    facts.recalled =
        order.recalled || tx.value<TicketId>("SELECT id FROM tickets WHERE city_id = :city AND order_id = ? "
                                             "AND ready_at > ? LIMIT 1",
                                             order.id, *order.readyAt);
    return facts;
}

Result<> pickUp(store::Transaction& tx, Order& order)
{
    if (order.assignment != Assignment::Assigned)
        return Error{ErrorCode::Conflict,
                     OrderingText::tr("No courier has taken this order yet. Assign one first.")};
    auto route = fleet::lockRoute(tx, *order.courierId);
    TIFFIN_TRY(route);
    const auto courier = tx.get<Courier>(route->id);
    if (courier.capacity && std::ssize(carriedOrders(route->stops)) >= *courier.capacity)
        return Error{ErrorCode::OverCapacity,
                     OrderingText::tr("%1 has no room for another order.").arg(courier.name)};

    orders::inferUpTo(tx, order, Status::Ready);
    orders::move(tx, order, {.to = Status::PickedUp, .tripId = fleet::tripAtPickup(tx, *route)});
    rewards::judgePickup(tx, order, factsAtPickup(tx, order, *route));
    closeOrderTickets(tx, order);
    fleet::bookPickup(tx, order, *route);
    fleet::completeStop(tx, *route, StopKind::Pickup, order.id);
    // A pickup made out of turn may leave no room for those that were ahead of it, so the bag is emptied
    // first.
    if (courier.capacity && peakLoad(route->stops) > *courier.capacity) {
        const auto bag = carriedOrders(route->stops);
        auto stops = route->stops;
        std::ranges::stable_partition(
            stops, [&](const Stop& stop) { return std::ranges::count(bag, stop.orderId) > 0; });
        fleet::setStops(tx, *route, std::move(stops));
    }
    return {};
}

Result<> finishAtDoor(store::Transaction& tx, Order& order, const orders::Step& step)
{
    if (step.to == Status::Delivered)
        TIFFIN_TRY(orders::checkProven(tx, order.id));
    auto route = fleet::lockRoute(tx, *order.courierId);
    TIFFIN_TRY(route);
    orders::move(tx, order, step);
    fleet::bookEnding(tx, order);
    rewards::judgeEnding(tx, order, step.reason);
    fleet::endSpell(tx, order.id, AssignmentEnd::Completed);
    fleet::completeStop(tx, *route, StopKind::Dropoff, order.id);
    return {};
}

/// The status that a move is judged from: the kitchen's steps may be skipped on the way to the counter.
std::optional<Status> afterSkippedSteps(const Order& order, const MoveOrder& command)
{
    const bool leaves =
        command.to == Status::PickedUp || (command.to == Status::Delivered && !order.isDelivery());
    if (awaitsPickup(command.from) && awaitsPickup(order.status)) {
        if (leaves)
            return Status::Ready;
        if (command.to == Status::Ready && command.from != Status::Ready && order.status != Status::Ready)
            return Status::Preparing;
    }
    return std::nullopt;
}

Result<> checkMoveOrder(store::Transaction& tx, const Order& order, const MoveOrder& command)
{
    const auto skippedTo = afterSkippedSteps(order, command);
    if (!skippedTo && order.status != command.from)
        return orders::notAt(tx, order, command.from);
    TIFFIN_TRY(orders::checkMove(tx, order, skippedTo.value_or(command.from), command.to));
    if (tx.actsForAnother(Role::Courier, order.courierId.value_or(CourierId())))
        return Error{ErrorCode::Forbidden, OrderingText::tr("This order is not on your route.")};
    if (needsReason(command.to) && !command.reason)
        return Error{ErrorCode::Invalid,
                     OrderingText::tr("Rejecting, cancelling or failing an order needs a reason.")};
    if (command.readyIn && (*command.readyIn < 0s || *command.readyIn > 24h))
        return Error{ErrorCode::Invalid,
                     OrderingText::tr("The preparation time must be from zero to a day.")};
    return {};
}

} // namespace

Result<Order> placeOrder(store::Transaction& tx, const PlaceOrder& command)
{
    const auto restaurant = catalog::lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(restaurant);
    auto order = orders::place(tx, *restaurant, command);
    TIFFIN_TRY(order);
    if (restaurant->autoAccept)
        accept(tx, *order, *restaurant, std::nullopt, true);
    else if (const auto within = tx.settings().acceptWithin)
        store::setTimer(tx, TimerKind::AcceptTimeout, order->id.value, order->startAt + *within);
    return order;
}

Result<Order> moveOrder(store::Transaction& tx, const MoveOrder& command)
{
    auto order = orders::lock(tx, command.orderId);
    TIFFIN_TRY(order);
    TIFFIN_TRY(checkMoveOrder(tx, *order, command));
    if (order->status == Status::Placed)
        store::cancelTimer(tx, TimerKind::AcceptTimeout, order->id.value);

    const orders::Step step{command.to, needsReason(command.to) ? command.reason : std::nullopt,
                            command.note};
    if (step.to == Status::Accepted) {
        accept(tx, *order, tx.get<Restaurant>(order->restaurantId), command.readyIn, false);
    } else if (step.to == Status::Preparing) {
        orders::move(tx, *order, step);
        releaseOrderTickets(tx, *order);
    } else if (step.to == Status::Ready) {
        orders::inferUpTo(tx, *order, Status::Preparing);
        orders::move(tx, *order, step);
        finishOrderTickets(tx, *order);
    } else if (step.to == Status::PickedUp) {
        TIFFIN_TRY(pickUp(tx, *order));
    } else if (step.to == Status::Rejected || step.to == Status::Cancelled) {
        TIFFIN_TRY(withdraw(tx, *order, step));
    } else if (order->isDelivery()) {
        TIFFIN_TRY(finishAtDoor(tx, *order, step));
    } else {
        orders::inferUpTo(tx, *order, Status::Ready);
        orders::move(tx, *order, step);
        closeOrderTickets(tx, *order);
    }
    return order;
}

Result<> cancelUnaccepted(store::Transaction& tx, OrderId id)
{
    auto order = orders::lock(tx, id);
    TIFFIN_TRY(order);
    store::cancelTimer(tx, TimerKind::AcceptTimeout, id.value);
    if (order->status != Status::Placed)
        return {};
    return withdraw(tx, *order, {Status::Cancelled, EndReason::NotAccepted});
}

void addOrderHandlers(store::Handlers& handlers)
{
    handlers.add(placeOrder);
    handlers.add(moveOrder);
    handlers.add(orders::getOrder);
    handlers.add(orders::lookUpCustomer);
    handlers.add(orders::getFigures);
}

} // namespace tiffin::workflows
