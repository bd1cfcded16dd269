#include "catalog/conditions.h"
#include "fleet/history.h"
#include "fleet/routes.h"
#include "orders/assignment.h"
#include "orders/interventions.h"
#include "protocol/integration.h"
#include "workflows/interventions.h"
#include "workflows/rearrangement.h"
#include "workflows/workflows.h"

#include <QCoreApplication>

namespace tiffin::workflows {
namespace {

struct DispatchingText {
    Q_DECLARE_TR_FUNCTIONS(Dispatching)
};

Error noOrders()
{
    return {ErrorCode::Invalid, DispatchingText::tr("Name at least one order.")};
}

/// Locks the orders in the order of their ids, and lists them as they were given. An override pins them.
Result<std::vector<Rearrangement::Handover>> handoversOf(store::Transaction& tx,
                                                         const std::vector<OrderVersion>& seen,
                                                         std::optional<CourierId> to, bool overrides)
{
    std::vector<std::size_t> byId(seen.size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](std::size_t index) { return seen[index].id; });

    std::vector<Rearrangement::Handover> handovers(seen.size());
    for (const auto index : byId) {
        auto order = orders::lockForDispatch(tx, seen[index]);
        TIFFIN_TRY(order);
        if (order->pinned && !overrides)
            return orders::alreadyReassigned(tx, *order);
        handovers[index] = {std::move(*order), to, overrides};
    }
    return handovers;
}

std::vector<OrderId> idsOf(const std::vector<OrderVersion>& orders)
{
    std::vector<OrderId> ids;
    std::ranges::transform(orders, std::back_inserter(ids), &OrderVersion::id);
    return ids;
}

/// A courier who works by voice could not answer in time, so their trips are given outright.
bool isOffered(store::Transaction& tx, const AssignTrip& trip)
{
    return tx.settings().offers &&
           !tx.value<CourierId>("SELECT id FROM couriers WHERE city_id = :city AND id = ? AND by_voice = 1",
                                trip.courierId);
}

Result<UndoOverride> commitTrip(store::Transaction& tx, const AssignTrip& trip, bool planned)
{
    // With no orders it only reorders the stops, which is a dispatcher's to do.
    if (trip.orders.empty() && (trip.stops.empty() || planned))
        return noOrders();
    auto handovers = handoversOf(tx, trip.orders, trip.courierId, !planned);
    TIFFIN_TRY(handovers);
    Rearrangement change{.orders = std::move(*handovers),
                         .routes = {{trip.courierId, trip.routeVersion, trip.stops}},
                         .offered = planned && isOffered(tx, trip),
                         .planned = planned,
                         .decision = trip.orders.empty() ? nullptr : &trip};
    return rearrange(tx, change);
}

/// One command assigns, batches, splits and reorders, so which it was is told from what it changed.
InterventionKind kindOf(const AssignTrip& trip, const UndoOverride& before, std::span<const Stop> after)
{
    const auto named = idsOf(trip.orders);
    const auto namedIn = [&](const std::vector<OrderId>& orders) {
        return std::ranges::count_if(orders, [&](OrderId id) { return std::ranges::count(named, id) > 0; });
    };
    const auto holdsAll = [&](const std::vector<OrderId>& orders) {
        return named.size() > 1 && namedIn(orders) == std::ssize(named);
    };
    bool wereTogether = false;
    bool leftABatch = false;
    for (const auto& route : before.routes) {
        for (const auto& orders : tripsOf(route.stops)) {
            wereTogether = wereTogether || holdsAll(orders);
            leftABatch = leftABatch || (namedIn(orders) > 0 && namedIn(orders) < std::ssize(orders));
        }
    }
    if (!wereTogether && std::ranges::any_of(tripsOf(after), holdsAll))
        return InterventionKind::Batch;
    if (std::ranges::all_of(before.orders,
                            [&](const auto& order) { return order.courierId == trip.courierId; }))
        return InterventionKind::Reorder;
    return leftABatch ? InterventionKind::Split : InterventionKind::Assign;
}

Result<UndoOverride> assignTrip(store::Transaction& tx, const AssignTrip& command)
{
    const bool planned = tx.actor().role == Role::Planner;
    auto undo = commitTrip(tx, command, planned);
    TIFFIN_TRY(undo);
    if (planned)
        return UndoOverride{};
    const auto stops = tx.get<Route>(command.courierId).stops;
    const auto kind = kindOf(command, *undo, stops);
    orders::recordIntervention(tx, {.kind = kind, .courierId = command.courierId}, command.grounds,
                               kind == InterventionKind::Reorder ? ordersOn(stops) : idsOf(command.orders));
    return undo;
}

Result<Done> approveTrip(store::Transaction& tx, const ApproveTrip& command)
{
    const auto& trip = command.trip;
    TIFFIN_TRY(commitTrip(tx, trip, true));
    orders::recordIntervention(tx, {.kind = InterventionKind::Approve, .courierId = trip.courierId},
                               trip.grounds, idsOf(trip.orders));
    return Done{};
}

Result<Order> assignOrder(store::Transaction& tx, const AssignOrder& command)
{
    const auto route = tx.find<Route>(command.courierId);
    TIFFIN_TRY(assignTrip(
        tx, {command.courierId, route ? route->version : 0, {{command.orderId, command.version}}}));
    return tx.get<Order>(command.orderId);
}

Result<UndoOverride> unassignOrders(store::Transaction& tx, const UnassignOrders& command)
{
    if (command.orders.empty())
        return noOrders();
    const bool overrides = tx.actor().role == Role::Dispatcher;
    auto handovers = handoversOf(tx, command.orders, std::nullopt, overrides);
    TIFFIN_TRY(handovers);
    const bool hadCourier = std::ranges::any_of(
        *handovers, [](const auto& handover) { return handover.order.courierId.has_value(); });
    Rearrangement change{.orders = std::move(*handovers)};
    auto undo = rearrange(tx, change);
    TIFFIN_TRY(undo);
    if (!overrides)
        return UndoOverride{};
    orders::recordIntervention(tx, {.kind = hadCourier ? InterventionKind::Unassign : InterventionKind::Hold},
                               command.grounds, idsOf(command.orders));
    return undo;
}

Result<Done> putBack(store::Transaction& tx, const UndoOverride& command)
{
    if (command.orders.empty() && command.routes.empty())
        return noOrders();
    std::vector<OrderVersion> seen;
    seen.reserve(command.orders.size());
    for (const auto& former : command.orders)
        seen.push_back({former.id, former.version});
    auto handovers = handoversOf(tx, seen, std::nullopt, true);
    TIFFIN_TRY(handovers);

    Rearrangement change{.orders = std::move(*handovers)};
    for (std::size_t index = 0; index < seen.size(); ++index) {
        change.orders[index].to = command.orders[index].courierId;
        change.orders[index].pinned = command.orders[index].pinned;
    }
    for (const auto& former : command.routes)
        change.routes.push_back({former.id, former.version, former.stops});
    TIFFIN_TRY(rearrange(tx, change));
    orders::recordIntervention(tx, {.kind = InterventionKind::Undo}, {Motive::Mistake}, idsOf(seen));
    return Done{};
}

Result<Done> undoOverride(store::Transaction& tx, const UndoOverride& command)
{
    auto done = putBack(tx, command);
    if (!done && (done.error().code == ErrorCode::Stale || done.error().code == ErrorCode::Conflict))
        return Error{ErrorCode::Stale,
                     DispatchingText::tr("It is too late to undo that. %1").arg(done.error().message)};
    return done;
}

Result<Done> escalateOrder(store::Transaction& tx, const EscalateOrder& command)
{
    TIFFIN_TRY(orders::escalate(tx, command));
    if (const auto order = tx.get<Order>(command.orderId);
        order.needsCourier() && order.escalation == Escalation::SupplyMeasures)
        catalog::lengthenQuotesFor(tx, order);
    return Done{};
}

} // namespace

void addDispatchHandlers(store::Handlers& handlers)
{
    handlers.add(assignTrip);
    handlers.add(approveTrip);
    handlers.add(assignOrder);
    handlers.add(unassignOrders);
    handlers.add(undoOverride);
    handlers.add(orders::release);
    handlers.add(escalateOrder);
    handlers.add(fleet::suggestWaiting);
    handlers.add(fleet::listDecisions);
    handlers.add(fleet::getHistory);
}

} // namespace tiffin::workflows
