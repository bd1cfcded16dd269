#include "catalog/cities.h"
#include "fleet/messages.h"
#include "fleet/routes.h"
#include "fleet/side_trips.h"
#include "orders/assignment.h"
#include "orders/editing.h"
#include "orders/interventions.h"
#include "orders/status.h"
#include "workflows/interventions.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct FailedDeliveryText {
    Q_DECLARE_TR_FUNCTIONS(FailedDeliveries)
};

Motive motiveFor(EndReason reason)
{
    if (reason == EndReason::WrongAddress)
        return Motive::WrongAddress;
    return reason == EndReason::CustomerRequest ? Motive::CustomerRequest : Motive::Undeliverable;
}

Result<> sendBack(store::Transaction& tx, const Order& order)
{
    auto route = fleet::lockRoute(tx, *order.courierId);
    TIFFIN_TRY(route);
    const auto restaurant = tx.get<Restaurant>(order.restaurantId);
    fleet::addSideTrip(tx, *route,
                       {.kind = SideTripKind::Return,
                        .orderIds = {order.id},
                        .orderNumbers = {order.number},
                        .toRestaurant = restaurant.id,
                        .place = restaurant.location});
    if (tx.get<Courier>(route->id).byVoice)
        fleet::sendNews(tx, route->id, {{NewsKind::TakeBack, {order.number}, restaurant.name}});
    return {};
}

} // namespace

Result<> checkReturnable(store::Transaction& tx, const Order& order)
{
    const auto number = QString::number(order.number);
    if (order.status != Status::PickedUp && order.status != Status::Failed) {
        return order.isLive()
                   ? Error{ErrorCode::Conflict,
                           FailedDeliveryText::tr("Order %1 has not left its restaurant.").arg(number)}
                   : orders::alreadyMoved(tx, order);
    }
    const auto history = orders::getInterventions(tx, {order.id});
    TIFFIN_TRY(history);
    for (const auto& done : history->interventions) {
        if (done.kind == InterventionKind::Return) {
            return Error{ErrorCode::Stale, FailedDeliveryText::tr("%1 was first, and has sent order %2 back.")
                                               .arg(catalog::nameOf(tx, done.actor), number)};
        }
    }
    for (const auto& trip : fleet::sideTripsOf(tx, *order.courierId)) {
        if (trip.fromCourier && std::ranges::count(trip.orderIds, order.id) > 0) {
            return Error{ErrorCode::Conflict,
                         FailedDeliveryText::tr("Order %1 is still with %2. It can go back once it has been "
                                                "taken over.")
                             .arg(number, tx.get<Courier>(*trip.fromCourier).name)};
        }
    }
    return {};
}

Result<Done> returnOrders(store::Transaction& tx, const ReturnOrders& command)
{
    if (command.orders.empty())
        return Error{ErrorCode::Invalid, FailedDeliveryText::tr("Name at least one order.")};
    auto byId = command.orders;
    std::ranges::sort(byId, {}, &OrderVersion::id);
    if (std::ranges::adjacent_find(byId, {}, &OrderVersion::id) != byId.end())
        return Error{ErrorCode::Invalid, FailedDeliveryText::tr("An order is named twice.")};
    std::vector<Order> locked;
    for (const auto seen : byId) {
        auto order = orders::lock(tx, seen.id);
        TIFFIN_TRY(order);
        if (order->isLive() && order->version != seen.version)
            return orders::alreadyReassigned(tx, *order);
        TIFFIN_TRY(checkReturnable(tx, *order));
        locked.push_back(std::move(*order));
    }
    for (const auto& order : locked) {
        if (order.isLive())
            TIFFIN_TRY(moveOrder(tx, {order.id, order.status, Status::Failed, command.reason, command.note}));
        TIFFIN_TRY(sendBack(tx, order));
        orders::recordIntervention(tx, {.kind = InterventionKind::Return, .courierId = order.courierId},
                                   {motiveFor(command.reason), command.note}, {&order.id, 1});
    }
    return Done{};
}

Result<Order> resendOrder(store::Transaction& tx, const ResendOrder& command)
{
    const auto failed = orders::lock(tx, command.orderId);
    TIFFIN_TRY(failed);
    const auto placed = orders::placeAgain(tx, *failed, command);
    TIFFIN_TRY(placed);
    auto accepted = moveOrder(tx, {placed->id, Status::Placed, Status::Accepted});
    orders::recordIntervention(tx, {.kind = InterventionKind::Resend}, command.grounds,
                               std::array{failed->id, placed->id});
    return accepted;
}

} // namespace tiffin::workflows
