#include "dispatch/departures.h"

namespace tiffin::dispatch {
namespace {

/// Where couriers must be asked, their arrivals and the kitchens' are only estimates, so they are asked this
/// much before they are expected to finish a stop.
constexpr Secs askAhead = 60;

/// When the courier leaves the stop before `position`, and from where.
std::pair<Index, Secs> departureFor(const Problem& problem, const PlanCourier& courier, const Stops& stops,
                                    int position)
{
    if (position == 0)
        return {courier.node, courier.leavesAt};
    const auto& before = stops[position - 1];
    return {problem.nodeOf(before), before.at + problem.halfService(before)};
}

/// Whether the courier would otherwise leave a stop, and so pass the new pickup by, before `deadline`.
bool isJoinDue(const Problem& problem, const PlanCourier& courier, const Stops& stops, Secs deadline)
{
    const auto position = std::ranges::find_if(stops, &PlanStop::planned) - stops.begin();
    if (position == 0)
        return true;
    // Food that is ready would look forgotten, and escalate, for as long as it had no courier.
    if (problem.answerTime > 0 && problem.orders[stops[position].order].readyAt <= deadline)
        return true;
    return courier.joinable()[static_cast<std::size_t>(position - 1)].at <= deadline;
}

} // namespace

std::optional<TripRange> nextTrip(const PlanCourier& courier, const Stops& stops)
{
    const auto planned = std::ranges::find_if(stops, &PlanStop::planned);
    if (planned == stops.end())
        return std::nullopt;
    return tripWith(stops, courier.carried, planned->order);
}

Secs mustLeaveAt(const Problem& problem, const Draft& draft, Index courier, TripRange trip)
{
    const auto& pickup = draft.route(courier).stops[trip.begin];
    return pickup.at - problem.halfService(pickup) - Problem::paced(problem.couriers[courier], pickup.leg);
}

std::optional<TripRange> dueTrip(const Problem& problem, const Draft& draft, Index courier)
{
    const auto& taker = problem.couriers[courier];
    const auto& stops = draft.route(courier).stops;
    const auto trip = nextTrip(taker, stops);
    if (!trip || problem.snapshot.couriers[courier].hasOpenOffer)
        return std::nullopt;

    const Secs nextChance = static_cast<Secs>(problem.settings.tick.count()) + problem.answerTime;
    const Secs margin = problem.answerTime > 0 ? askAhead : 0;
    if (trip->begin == 0 && !taker.joinable().empty())
        return isJoinDue(problem, taker, stops, nextChance + margin) ? trip : std::nullopt;

    const auto& pickup = stops[trip->begin];
    const auto [node, freeAt] = departureFor(problem, taker, stops, trip->begin);
    const auto approach = problem.ride(taker, node, problem.nodeOf(pickup)) + problem.halfService(pickup);
    if (problem.settings.policy == Policy::Nearest)
        return problem.orders[pickup.order].readyAt - approach < nextChance ? trip : std::nullopt;
    const Secs leaveBy = pickup.at - approach;
    const bool comesStraightOn = !taker.committed.empty() && leaveBy <= freeAt;
    return leaveBy < nextChance + (comesStraightOn ? margin : 0) ? trip : std::nullopt;
}

AssignTrip commandFor(const Problem& problem, Index courier, const Stops& stops, int end, Reasons reasons)
{
    const auto& snapshot = problem.snapshot;
    const auto& taker = problem.couriers[courier];
    AssignTrip command{.courierId = snapshot.couriers[courier].id,
                       .routeVersion = snapshot.couriers[courier].routeVersion,
                       .reasons = std::move(reasons)};
    const auto addStop = [&](const PlanStop& stop) {
        command.stops.push_back({stop.kind, snapshot.orders[stop.order].id});
    };
    std::for_each_n(taker.committed.begin(), taker.settled, addStop);
    std::for_each_n(stops.begin(), end, addStop);

    for (const auto trip : tripsIn(stops, taker.carried)) {
        if (trip.begin >= end || std::ranges::none_of(trip.of(stops), &PlanStop::planned))
            continue;
        for (const auto& stop : trip.of(stops)) {
            if (stop.isPickup())
                continue;
            const auto& order = snapshot.orders[stop.order];
            const auto pickupAt =
                order.pickedUpAt ? *order.pickedUpAt
                                 : problem.timeAt(stopOf(trip.of(stops), stop.order, StopKind::Pickup).at);
            command.reasons.arrivals.push_back({order.id, order.number,
                                                snapshot.restaurants[order.restaurant].id, pickupAt,
                                                problem.timeAt(stop.at)});
            if (stop.planned)
                command.orders.push_back({order.id, order.version});
        }
    }
    return command;
}

} // namespace tiffin::dispatch
