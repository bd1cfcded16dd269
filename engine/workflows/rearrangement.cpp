#include "workflows/rearrangement.h"

#include "fleet/history.h"
#include "fleet/offers.h"
#include "fleet/routes.h"
#include "orders/assignment.h"
#include "protocol/roster.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct RearrangementText {
    Q_DECLARE_TR_FUNCTIONS(Rearrangement)
};

const Rearrangement::Handover* handoverOf(const Rearrangement& change, OrderId id)
{
    const auto found =
        std::ranges::find(change.orders, id, [](const auto& handover) { return handover.order.id; });
    return found == change.orders.end() ? nullptr : &*found;
}

/// The route without the orders that move, and then a trip of those that come to it.
std::vector<Stop> plainStops(const Rearrangement& change, const Route& route)
{
    auto stops = route.stops;
    std::erase_if(stops, [&](const Stop& stop) { return handoverOf(change, stop.orderId) != nullptr; });
    for (const auto kind : {StopKind::Pickup, StopKind::Dropoff}) {
        for (const auto& handover : change.orders) {
            if (handover.to == route.id)
                stops.push_back({kind, handover.order.id, change.offered});
        }
    }
    return stops;
}

Result<> checkCourier(store::Transaction& tx, const Rearrangement& change, CourierId id,
                      std::span<const Stop> stops)
{
    const auto courier = tx.get<Courier>(id);
    const bool overrides = tx.actor().role == Role::Dispatcher && !change.planned;
    if (!courier.onShift && !overrides)
        return Error{ErrorCode::Conflict, RearrangementText::tr("%1 is not on shift.").arg(courier.name)};
    if (courier.breakUntil > tx.now() && !overrides)
        return Error{ErrorCode::Conflict, RearrangementText::tr("%1 is on a break.").arg(courier.name)};
    return checkRoom(courier, stops);
}

OfferState offerStateFor(AssignmentEnd ending)
{
    if (ending == AssignmentEnd::Declined)
        return OfferState::Declined;
    return ending == AssignmentEnd::Lapsed ? OfferState::Lapsed : OfferState::Withdrawn;
}

std::vector<OrderId> offeredOrders(std::span<const Stop> stops)
{
    std::vector<OrderId> orders;
    for (const auto& stop : stops) {
        if (stop.offered && stop.kind == StopKind::Dropoff)
            orders.push_back(stop.orderId);
    }
    std::ranges::sort(orders);
    return orders;
}

/// An offer that changes is withdrawn and made afresh, so that nobody accepts what they were not shown.
Result<> renewOffer(store::Transaction& tx, const Rearrangement& change, const Route& route,
                    std::span<const Stop> stops)
{
    const auto before = offeredOrders(route.stops);
    auto after = offeredOrders(stops);
    if (before == after)
        return {};
    if (auto open = before.empty() ? std::nullopt : fleet::openOfferOf(tx, route.id)) {
        if (change.offered) {
            return Error{ErrorCode::Conflict, RearrangementText::tr("%1 has not answered another offer yet.")
                                                  .arg(tx.get<Courier>(route.id).name)};
        }
        fleet::closeOffer(tx, *open, offerStateFor(change.ending));
    }
    if (after.empty())
        return {};
    Money bonus;
    for (const auto id : after) {
        const auto* handover = handoverOf(change, id);
        bonus += handover ? bonusOn(handover->order, tx.settings()) : fleet::promisedBonus(tx, {&id, 1});
    }
    fleet::makeOffer(tx, route.id, std::move(after), bonus);
    return {};
}

/// Changes one courier's stops and offer, and returns the stops to which an undo would go back.
Result<UndoOverride::FormerRoute> rearrangeRoute(store::Transaction& tx, const Rearrangement& change,
                                                 CourierId courier, std::optional<DecisionId>& decision)
{
    const auto claim = std::ranges::find(change.routes, courier, &Rearrangement::Claim::courier);
    const bool claimed = claim != change.routes.end();
    auto route = fleet::lockRoute(tx, courier, claimed ? std::optional(claim->version) : std::nullopt);
    TIFFIN_TRY(route);

    auto stops = plainStops(change, *route);
    if (claimed && !claim->stops.empty())
        TIFFIN_TRY(resequence(stops, claim->stops));
    if (std::ranges::any_of(change.orders, [&](const auto& handover) { return handover.to == courier; }))
        TIFFIN_TRY(checkCourier(tx, change, courier, stops));
    else if (claimed && !claim->stops.empty())
        TIFFIN_TRY(checkRoom(tx.get<Courier>(courier), stops));
    TIFFIN_TRY(renewOffer(tx, change, *route, stops));
    if (change.decision && change.decision->courierId == courier)
        decision = fleet::recordDecision(tx, *change.decision, stops);

    // A withdrawn offer is not made again by an undo: its orders go back to the planner.
    auto former = route->stops;
    std::erase_if(former, [&](const Stop& stop) { return stop.offered && handoverOf(change, stop.orderId); });
    fleet::setStops(tx, *route, std::move(stops));
    return UndoOverride::FormerRoute{courier, route->version, std::move(former)};
}

UndoOverride::FormerOrder handOver(store::Transaction& tx, const Rearrangement& change,
                                   Rearrangement::Handover& handover, std::optional<DecisionId> decision)
{
    auto& order = handover.order;
    const auto formerCourier = order.assignment == Assignment::Assigned ? order.courierId : std::nullopt;
    const bool wasPinned = order.pinned;
    if (order.courierId)
        fleet::endSpell(tx, order.id, change.ending);
    if (change.ending == AssignmentEnd::Declined || change.ending == AssignmentEnd::Lapsed)
        orders::countFailedOffer(tx, order);

    const auto given = change.offered ? Assignment::Offered : Assignment::Assigned;
    orders::setAssignment(tx, order, handover.to ? given : Assignment::Unassigned, handover.to,
                          handover.pinned);
    if (handover.to)
        fleet::startSpell(tx, order, decision);
    return {order.id, order.version, formerCourier, wasPinned};
}

} // namespace

Result<> resequence(std::vector<Stop>& stops, const std::vector<Stop>& wanted)
{
    const Error mismatch{ErrorCode::Invalid,
                         RearrangementText::tr("A route must hold each of its stops once, with "
                                               "every pickup before its drop-off.")};
    if (wanted.size() != stops.size())
        return mismatch;
    auto next = stops.begin();
    for (const auto& stop : wanted) {
        // An order's pickup is ahead of its drop-off among the stops that are left, so it is found first.
        const auto found = std::ranges::find(next, stops.end(), stop.orderId, &Stop::orderId);
        if (found == stops.end() || found->kind != stop.kind)
            return mismatch;
        std::rotate(next++, found, found + 1);
    }
    return {};
}

Result<> checkRoom(const Courier& courier, std::span<const Stop> stops)
{
    if (!courier.capacity || peakLoad(stops) <= *courier.capacity)
        return {};
    return Error{
        ErrorCode::OverCapacity,
        RearrangementText::tr("%1 would carry %2 orders at once, and has room for %3.")
            .arg(courier.name, QString::number(peakLoad(stops)), QString::number(*courier.capacity))};
}

Result<UndoOverride> rearrange(store::Transaction& tx, Rearrangement& change)
{
    std::set<CourierId> couriers;
    for (const auto& claim : change.routes)
        couriers.insert(claim.courier);
    for (const auto& handover : change.orders) {
        if (handoverOf(change, handover.order.id) != &handover)
            return Error{ErrorCode::Invalid,
                         RearrangementText::tr("Order %1 is named twice.").arg(handover.order.number)};
        for (const auto courier : {handover.order.courierId, handover.to}) {
            if (courier)
                couriers.insert(*courier);
        }
    }

    UndoOverride undo;
    std::optional<DecisionId> decision;
    for (const auto courier : couriers) {
        auto former = rearrangeRoute(tx, change, courier, decision);
        TIFFIN_TRY(former);
        undo.routes.push_back(std::move(*former));
    }
    for (auto& handover : change.orders)
        undo.orders.push_back(handOver(tx, change, handover, decision));
    return undo;
}

Result<> takeBack(store::Transaction& tx, std::span<Order> orders, AssignmentEnd ending)
{
    Rearrangement change{.ending = ending};
    for (const auto& order : orders)
        change.orders.push_back({order});
    TIFFIN_TRY(rearrange(tx, change));
    std::ranges::transform(change.orders, orders.begin(), &Rearrangement::Handover::order);
    return {};
}

} // namespace tiffin::workflows
