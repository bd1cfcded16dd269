#include "workflows/couriers.h"

#include "fleet/couriers.h"
#include "fleet/history.h"
#include "fleet/ledger.h"
#include "fleet/offers.h"
#include "fleet/rota.h"
#include "fleet/routes.h"
#include "fleet/shifts.h"
#include "fleet/voice.h"
#include "geo/globe.h"
#include "orders/assignment.h"
#include "orders/status.h"
#include "workflows/rearrangement.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct CourierWorkText {
    Q_DECLARE_TR_FUNCTIONS(CourierWork)
};

std::vector<Order> lockOrders(store::Transaction& tx, std::vector<OrderId> ids)
{
    std::ranges::sort(ids);
    std::vector<Order> locked;
    locked.reserve(ids.size());
    for (const auto id : ids)
        locked.push_back(*tx.lock<Order>(id));
    return locked;
}

/// An offer as it stands once its orders and route are locked.
struct HeldOffer {
    std::vector<Order> orders;
    Route route;
    Offer offer;
};

HeldOffer hold(store::Transaction& tx, const Offer& offer)
{
    return {lockOrders(tx, offer.orderIds), *tx.lock<Route>(offer.courierId), tx.get<Offer>(offer.id)};
}

Error offerGone(OfferState state)
{
    if (state == OfferState::Accepted || state == OfferState::Declined)
        return {ErrorCode::OfferGone, CourierWorkText::tr("This offer has already been answered.")};
    return {ErrorCode::OfferGone, state == OfferState::Withdrawn
                                      ? CourierWorkText::tr("This offer was withdrawn.")
                                      : CourierWorkText::tr("This offer has lapsed.")};
}

Result<Done> answerOffer(store::Transaction& tx, const AnswerOffer& command)
{
    const auto seen = tx.find<Offer>(command.offerId);
    if (!seen || tx.actsForAnother(Role::Courier, seen->courierId))
        return Error{ErrorCode::NotFound, CourierWorkText::tr("There is no such offer.")};
    auto [offered, route, offer] = hold(tx, *seen);
    if (offer.state != OfferState::Open || tx.now() >= offer.deadline)
        return offerGone(offer.state);
    if (!command.accept) {
        TIFFIN_TRY(takeBack(tx, offered, AssignmentEnd::Declined));
        return Done{};
    }

    fleet::closeOffer(tx, offer, OfferState::Accepted);
    for (auto& order : offered) {
        orders::setAssignment(tx, order, Assignment::Assigned, order.courierId, false);
        fleet::acceptSpell(tx, order.id);
    }
    auto stops = route.stops;
    for (auto& stop : stops)
        stop.offered = false;
    fleet::setStops(tx, route, std::move(stops));
    return Done{};
}

Result<Done> grabOrder(store::Transaction& tx, const GrabOrder& command, const geo::LivePositions& positions)
{
    const auto courier = fleet::findCourier(tx, {tx.actor().id});
    TIFFIN_TRY(courier);
    auto order = orders::lock(tx, command.orderId);
    TIFFIN_TRY(order);
    if (!awaitsPickup(order->status))
        return orders::alreadyMoved(tx, *order);
    if (order->assignment == Assignment::Assigned)
        return orders::alreadyReassigned(tx, *order);
    if (!order->pooled || courier->dedicatedTo.value_or(order->restaurantId) != order->restaurantId)
        return Error{ErrorCode::Conflict, CourierWorkText::tr("This order is not in your open pool.")};

    const auto* fix = positions.find(courier->id);
    const auto kitchen = tx.get<Restaurant>(order->restaurantId).location;
    if (!fix || geo::distanceBetween(kitchen, fix->location) > tx.settings().poolRadius)
        return Error{ErrorCode::Forbidden,
                     CourierWorkText::tr("You are too far from this order to take it.")};

    Rearrangement change{.orders = {{*order, courier->id}}};
    TIFFIN_TRY(rearrange(tx, change));
    return Done{};
}

Result<Done> startBreak(store::Transaction& tx, const StartBreak& command)
{
    TIFFIN_TRY(fleet::findCourier(tx, command.courierId));
    if (const auto open = fleet::openOfferOf(tx, command.courierId)) {
        if (auto held = hold(tx, *open); held.offer.state == OfferState::Open)
            TIFFIN_TRY(takeBack(tx, held.orders, AssignmentEnd::Withdrawn));
    }
    TIFFIN_TRY(fleet::startBreak(tx, command));
    return Done{};
}

Result<Settlement> settleCourier(store::Transaction& tx, const SettleCourier& command)
{
    if (const auto courier = tx.find<Courier>(command.courierId);
        command.endShift && courier && courier->onShift)
        TIFFIN_TRY(endShift(tx, {courier->id}));
    return fleet::settle(tx, command);
}

} // namespace

Result<Done> endShift(store::Transaction& tx, const EndShift& command)
{
    TIFFIN_TRY(fleet::findCourier(tx, command.courierId));
    const auto seen = tx.get<Route>(command.courierId);
    std::vector<OrderId> waiting;
    for (const auto& stop : seen.stops) {
        if (stop.kind == StopKind::Pickup)
            waiting.push_back(stop.orderId);
    }
    auto locked = lockOrders(tx, std::move(waiting));
    // The orders had to be read from the route before it could be locked.
    if (!fleet::lockRoute(tx, seen.id, seen.version))
        throw store::StoreError(store::StoreError::Cause::Contention, "a route changed meanwhile");

    Rearrangement change{.routes = {{seen.id, seen.version}}, .ending = AssignmentEnd::ShiftEnded};
    for (auto& order : locked)
        change.orders.push_back({std::move(order)});
    TIFFIN_TRY(rearrange(tx, change));
    fleet::signOff(tx, command.courierId);
    return Done{};
}

Result<> lapseOffer(store::Transaction& tx, OfferId id)
{
    auto held = hold(tx, tx.get<Offer>(id));
    if (held.offer.state != OfferState::Open)
        return {};
    return takeBack(tx, held.orders, AssignmentEnd::Lapsed);
}

void addCourierHandlers(store::Handlers& handlers, const geo::LivePositions& positions)
{
    handlers.add(fleet::addCourier);
    handlers.add(fleet::startShift);
    handlers.add(fleet::reportArrival);
    handlers.add(fleet::placeCourier);
    handlers.add(fleet::listBriefings);
    handlers.add(fleet::markReadOut);
    handlers.add(endShift);
    handlers.add(startBreak);
    handlers.add(fleet::endBreak);
    handlers.add(fleet::planShift);
    handlers.add(fleet::cancelShift);
    handlers.add(fleet::listShifts);
    handlers.add(fleet::setVehicle);
    handlers.add(fleet::dedicateCourier);
    handlers.add(fleet::correctLedger);
    handlers.add(settleCourier);
    handlers.add(fleet::listBalances);
    handlers.add(fleet::listEntries);
    handlers.add(fleet::listSettlements);
    addSupplyHandlers(handlers);
    handlers.add(answerOffer);
    handlers.add<GrabOrder>([&positions](store::Transaction& tx, const GrabOrder& command) {
        return grabOrder(tx, command, positions);
    });
}

} // namespace tiffin::workflows
