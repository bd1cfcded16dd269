#include "dispatch/overrides.h"

#include "dispatch/departures.h"
#include "dispatch/prices.h"
#include "dispatch/reasons.h"
#include "dispatch/reorder.h"
#include "dispatch/warnings.h"

#include <QCoreApplication>

namespace tiffin::dispatch {
namespace {

struct OverrideText {
    Q_DECLARE_TR_FUNCTIONS(Overrides)
};

bool isAmong(std::span<const Index> orders, Index order)
{
    return std::ranges::find(orders, order) != orders.end();
}

Result<std::vector<Index>> namedOrders(const Snapshot& snapshot, const std::vector<OrderId>& ids,
                                       OverrideKind kind)
{
    std::vector<Index> orders;
    for (const auto id : ids) {
        const auto order = findById(snapshot.orders, id);
        if (order == nobody)
            return Error{ErrorCode::NotFound, OverrideText::tr("That order is not waiting to be delivered.")};
        if (snapshot.orders[order].pickedUpAt && kind != OverrideKind::Cancel) {
            return Error{
                ErrorCode::IllegalMove,
                OverrideText::tr("Order %1 has already been picked up.").arg(snapshot.orders[order].number)};
        }
        if (!isAmong(orders, order))
            orders.push_back(order);
    }
    if (orders.empty())
        return Error{ErrorCode::Invalid, OverrideText::tr("Name at least one order.")};
    return orders;
}

Index holderOf(const Snapshot& snapshot, Index order)
{
    const auto& courier = snapshot.orders[order].courierId;
    return courier ? findById(snapshot.couriers, *courier) : nobody;
}

Snapshot withOrdersLifted(Snapshot snapshot, std::span<const Index> orders)
{
    for (const auto order : orders) {
        if (const auto holder = holderOf(snapshot, order); holder != nobody)
            std::erase_if(snapshot.couriers[holder].stops,
                          [&](const SnapshotStop& stop) { return stop.order == order; });
        snapshot.orders[order].courierId.reset();
    }
    return snapshot;
}

/// The city with some orders taken from their couriers, and the ways to give them to others.
class Override {
public:
    Override(const Snapshot& snapshot, const DispatchSettings& settings, std::vector<Index> named)
        : orders(std::move(named)),
          lifted(withOrdersLifted(snapshot, orders)),
          problem(lifted, settings, tuning, 1, Authority::Dispatcher)
    {
        setPrices(problem, Districts(problem, withNewOrders({}, lifted), 1));
    }

    /// Fails only for want of room.
    Placement give(Index courier, OverrideKind kind) const
    {
        Router router(problem, personalBreaches);
        const auto before = router.committedRoute(courier);
        if (kind == OverrideKind::Batch)
            return giveAsOneTrip(router, courier, before);
        Placement placed{.route = before};
        for (const auto order : orders) {
            const auto route = std::exchange(placed, {}).route;
            if (kind == OverrideKind::Split)
                router.tryApart(courier, route, static_cast<int>(route.stops.size()), spanOf(tripOf(order)),
                                placed);
            else
                router.tryAnywhere(courier, route, spanOf(tripOf(order)), placed);
            if (!placed)
                return placed;
        }
        placed.added = placed.route.cost - before.cost;
        return placed;
    }

    /// The orders' candidates, cheapest first, but those who would need a warning after those who would not.
    std::vector<Placement> ranking(OverrideKind kind, Index except) const
    {
        Candidates candidates(problem);
        candidates.gatherAgain(Draft(problem), orders, 1);
        std::set<Index> weighed{except};
        std::vector<Placement> ways;
        for (const auto order : orders) {
            for (const auto& candidate : candidates.of(order)) {
                if (!weighed.insert(candidate.courier).second)
                    continue;
                if (auto way = give(candidate.courier, kind))
                    ways.push_back(std::move(way));
            }
        }
        std::ranges::stable_sort(ways, {}, [&](const Placement& way) {
            return std::pair(breachesOf(problem, way.courier, way.route.stops).testAnyFlags(personalBreaches),
                             way.added);
        });
        return ways;
    }

    const Tuning tuning;
    const std::vector<Index> orders;
    const Snapshot lifted;
    Problem problem;

private:
    Placement giveAsOneTrip(Router& strict, Index courier, const PlanRoute& before) const
    {
        Router lenient(problem, personalBreaches | batchBreaches);
        const auto end = static_cast<int>(before.stops.size());
        Placement placed;
        lenient.tryApart(courier, before, end, spanOf(tripOf(orders.front())), placed);
        for (std::size_t next = 1; next < orders.size() && placed; ++next) {
            const auto route = std::exchange(placed, {}).route;
            lenient.tryJoining(courier, route, tripFrom(route.stops, end, 0), spanOf(tripOf(orders[next])),
                               placed);
        }
        if (placed) {
            placed.added = placed.route.cost - before.cost;
            strict.tryAnywhere(courier, before, spanOf(plannedIn(spanOf(placed.route.stops))), placed);
        }
        return placed;
    }
};

Result<> checkKind(const Problem& before, std::span<const Index> orders, const PreviewOverride& wanted)
{
    if (wanted.kind == OverrideKind::Assign && !wanted.courierId)
        return Error{ErrorCode::Invalid, OverrideText::tr("Choose a courier.")};
    if (wanted.kind == OverrideKind::Batch && orders.size() < 2)
        return Error{ErrorCode::Invalid, OverrideText::tr("A batch needs at least two orders.")};
    if (wanted.kind != OverrideKind::Split)
        return {};
    for (const auto order : orders) {
        const auto holder = holderOf(before.snapshot, order);
        if (holder == nobody ||
            !tripWith(before.couriers[holder].committed, loadOf(before.couriers[holder].committed), order)
                 .isBatch()) {
            return Error{
                ErrorCode::Invalid,
                OverrideText::tr("Order %1 is not in a batch.").arg(before.snapshot.orders[order].number)};
        }
    }
    return {};
}

Result<Placement> chooseWay(const Override& change, const Snapshot& snapshot, const PreviewOverride& wanted)
{
    if (!wanted.courierId) {
        const bool splits = wanted.kind == OverrideKind::Split;
        auto ways = change.ranking(wanted.kind, splits ? holderOf(snapshot, change.orders.front()) : nobody);
        if (ways.empty()) {
            return Error{ErrorCode::Conflict,
                         splits ? OverrideText::tr("No other courier can take this order.")
                                : OverrideText::tr("No courier can take these orders together.")};
        }
        return std::move(ways.front());
    }
    const auto courier = change.problem.indexOf(*wanted.courierId);
    if (courier == nobody)
        return Error{ErrorCode::NotFound,
                     OverrideText::tr("This courier is off shift or has sent no position.")};
    if (auto way = change.give(courier, wanted.kind))
        return way;
    return Error{ErrorCode::OverCapacity,
                 OverrideText::tr("This courier has room for only %n order(s) at once.", nullptr,
                                  change.problem.couriers[courier].capacity)};
}

AssignTrip commandOf(const Problem& problem, const Placement& way)
{
    const auto& stops = way.route.stops;
    const auto end = static_cast<int>(stops.size());
    Reasons reasons{.terms = termsOf(problem, way.courier, stops, end), .candidates = 1};
    for (const auto trip : tripsIn(stops, problem.couriers[way.courier].carried))
        std::ranges::copy(batchesMade(problem, way.courier, stops, trip),
                          std::back_inserter(reasons.batches));
    return commandFor(problem, way.courier, stops, end, std::move(reasons));
}

std::vector<ArrivalChange> arrivalChanges(const Problem& before, const Override& change, const Placement& way)
{
    auto affected = change.orders;
    const auto addRouteOf = [&](Index courier) {
        if (courier == nobody)
            return;
        for (const auto& stop : before.couriers[courier].committed) {
            if (!stop.isPickup() && !isAmong(affected, stop.order))
                affected.push_back(stop.order);
        }
    };
    addRouteOf(way.courier);
    for (const auto order : change.orders)
        addRouteOf(holderOf(before.snapshot, order));

    const auto timeOf = [&](Secs moment) {
        return moment == -never ? std::nullopt : std::optional(before.timeAt(moment));
    };
    std::vector<ArrivalChange> changes;
    for (const auto order : affected) {
        auto after = change.problem.orders[order].promised;
        for (const auto& stop : way.route.stops) {
            if (stop.order == order)
                after = stop.at;
        }
        changes.push_back(
            {before.snapshot.orders[order].id, timeOf(before.orders[order].promised), timeOf(after)});
    }
    return changes;
}

CourierChoice choiceOf(const Problem& problem, const Placement& way, Index firstOrder)
{
    const auto& courier = problem.snapshot.couriers[way.courier];
    const auto& stops = way.route.stops;
    const auto planned = plannedIn(spanOf(stops));
    const auto joins = [&](TripRange trip) {
        return std::ranges::any_of(trip.of(stops), &PlanStop::planned) &&
               !std::ranges::all_of(trip.of(stops), &PlanStop::planned);
    };
    return {courier.id,
            way.added,
            problem.timeAt(planned.front().at),
            problem.timeAt(planned.back().at),
            distance(courier.place.point, problem.restaurantPoint(firstOrder)),
            std::ranges::any_of(tripsIn(stops, problem.couriers[way.courier].carried), joins)};
}

} // namespace

Result<OverridePreview> preview(const Snapshot& snapshot, const DispatchSettings& settings,
                                const PreviewOverride& wanted)
{
    if (wanted.kind == OverrideKind::Reorder)
        return previewReorder(snapshot, settings, wanted);
    const auto orders = namedOrders(snapshot, wanted.orderIds, wanted.kind);
    TIFFIN_TRY(orders);
    const Override change(snapshot, settings, *orders);
    const Problem before(snapshot, settings, change.tuning, 1, Authority::Dispatcher);
    TIFFIN_TRY(checkKind(before, *orders, wanted));

    OverridePreview result;
    Placement way;
    if (wanted.kind == OverrideKind::Unassign) {
        result.unassign.emplace();
        for (const auto order : *orders)
            result.unassign->orders.push_back({snapshot.orders[order].id, snapshot.orders[order].version});
    } else if (wanted.kind != OverrideKind::Cancel) {
        auto chosen = chooseWay(change, snapshot, wanted);
        TIFFIN_TRY(chosen);
        way = std::move(*chosen);
        result.assign = commandOf(change.problem, way);
        result.warnings = warningsFor(change.problem, way.courier, way.route.stops);
    }
    result.arrivals = arrivalChanges(before, change, way);
    return result;
}

std::vector<CourierChoice> rankCouriers(const Snapshot& snapshot, const DispatchSettings& settings,
                                        const std::vector<OrderId>& orderIds, OverrideKind kind)
{
    const auto orders = namedOrders(snapshot, orderIds, kind);
    if (!orders)
        return {};
    const auto holder = holderOf(snapshot, orders->front());
    const bool hasThemAll =
        std::ranges::all_of(*orders, [&](Index order) { return holderOf(snapshot, order) == holder; });
    const Override change(snapshot, settings, *orders);
    std::vector<CourierChoice> choices;
    for (const auto& way : change.ranking(kind, hasThemAll && kind != OverrideKind::Batch ? holder : nobody))
        choices.push_back(choiceOf(change.problem, way, orders->front()));
    return choices;
}

} // namespace tiffin::dispatch
