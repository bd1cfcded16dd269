#include "fleet/history.h"
#include "fleet/routes.h"
#include "orders/assignment.h"
#include "protocol/integration.h"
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

/// Locks the orders in the order of their ids, and lists them as they were given. A dispatcher's are pinned.
Result<std::vector<Rearrangement::Handover>>
handoversOf(store::Transaction& tx, const std::vector<OrderVersion>& seen, std::optional<CourierId> to)
{
    std::vector<std::size_t> byId(seen.size());
    std::iota(byId.begin(), byId.end(), 0);
    std::ranges::sort(byId, {}, [&](std::size_t index) { return seen[index].id; });

    const bool overrides = tx.actor().role == Role::Dispatcher;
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

Result<UndoOverride> carryOut(store::Transaction& tx, Rearrangement change)
{
    auto undo = rearrange(tx, change);
    if (undo && tx.actor().role == Role::Planner)
        return UndoOverride{};
    return undo;
}

/// A courier who works by voice could not answer in time, so their trips are given outright.
bool isOffered(store::Transaction& tx, const AssignTrip& trip)
{
    return tx.actor().role == Role::Planner && tx.settings().offers &&
           !tx.value<CourierId>("SELECT id FROM couriers WHERE city_id = :city AND id = ? AND by_voice = 1",
                                trip.courierId);
}

Result<UndoOverride> assignTrip(store::Transaction& tx, const AssignTrip& command)
{
    // With no orders it only reorders the stops, which is a dispatcher's to do.
    if (command.orders.empty() && (command.stops.empty() || tx.actor().role != Role::Dispatcher))
        return noOrders();
    auto handovers = handoversOf(tx, command.orders, command.courierId);
    TIFFIN_TRY(handovers);
    return carryOut(tx, {.orders = std::move(*handovers),
                         .routes = {{command.courierId, command.routeVersion, command.stops}},
                         .offered = isOffered(tx, command),
                         .decision = command.orders.empty() ? nullptr : &command});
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
    auto handovers = handoversOf(tx, command.orders, std::nullopt);
    TIFFIN_TRY(handovers);
    return carryOut(tx, {.orders = std::move(*handovers)});
}

Result<Done> putBack(store::Transaction& tx, const UndoOverride& command)
{
    if (command.orders.empty() && command.routes.empty())
        return noOrders();
    std::vector<OrderVersion> seen;
    seen.reserve(command.orders.size());
    for (const auto& former : command.orders)
        seen.push_back({former.id, former.version});
    auto handovers = handoversOf(tx, seen, std::nullopt);
    TIFFIN_TRY(handovers);

    Rearrangement change{.orders = std::move(*handovers)};
    for (std::size_t index = 0; index < seen.size(); ++index) {
        change.orders[index].to = command.orders[index].courierId;
        change.orders[index].pinned = command.orders[index].pinned;
    }
    for (const auto& former : command.routes)
        change.routes.push_back({former.id, former.version, former.stops});
    TIFFIN_TRY(rearrange(tx, change));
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

} // namespace

void addDispatchHandlers(store::Handlers& handlers)
{
    handlers.add(assignTrip);
    handlers.add(assignOrder);
    handlers.add(unassignOrders);
    handlers.add(undoOverride);
    handlers.add(orders::release);
    handlers.add(orders::escalate);
    handlers.add(fleet::suggestWaiting);
    handlers.add(fleet::listDecisions);
    handlers.add(fleet::getHistory);
}

} // namespace tiffin::workflows
