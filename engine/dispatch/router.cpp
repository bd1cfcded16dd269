#include "dispatch/router.h"

namespace tiffin::dispatch {

double Router::price(Index courier, Stops& stops, double limit)
{
    ++m_steps;
    const auto timing = timeRoute(m_problem, m_problem.couriers[courier], stops);
    const double cost = costOf(m_problem, courier, stops, timing).total();
    return cost >= limit || (breachesOf(m_problem, courier, stops) & ~m_tolerated) ? impossible : cost;
}

PlanRoute Router::committedRoute(Index courier)
{
    PlanRoute route;
    append(route.stops, m_problem.couriers[courier].joinable());
    route.cost = price(courier, route.stops);
    return route;
}

PlanRoute Router::legalRoute(Index courier, Stops stops)
{
    PlanRoute route{std::move(stops)};
    while ((route.cost = price(courier, route.stops)) == impossible)
        route.stops = without(route.stops, plannedOrders(spanOf(route.stops)).back());
    return route;
}

void Router::tryAnywhere(Index courier, const PlanRoute& route, StopSpan trip, Placement& best)
{
    if (breachesOf(m_problem, courier, trip.front().order) & ~m_tolerated)
        return;
    const auto& taker = m_problem.couriers[courier];
    const auto size = static_cast<int>(route.stops.size());
    tryApart(courier, route, size, trip, best);
    for (int begin = 0; begin < size;) {
        const auto host = tripFrom(route.stops, begin, begin == 0 ? taker.carried : 0);
        if (begin > 0 || taker.joinable().empty())
            tryApart(courier, route, begin, trip, best);
        tryJoining(courier, route, host, trip, best);
        begin = host.end;
    }
}

void Router::tryApart(Index courier, const PlanRoute& route, int position, StopSpan trip, Placement& best)
{
    const auto stops = spanOf(route.stops);
    m_trial.clear();
    append(m_trial, stops.first(static_cast<std::size_t>(position)));
    append(m_trial, trip);
    append(m_trial, stops.subspan(static_cast<std::size_t>(position)));
    weigh(courier, route, best);
}

void Router::tryJoining(Index courier, const PlanRoute& route, TripRange host, StopSpan trip, Placement& best)
{
    if (!m_tolerated.testFlag(Breach::Reach) &&
        (!m_problem.settings.batching ||
         !m_problem.withinReach(route.stops[host.begin].order, trip.front().order)))
        return;
    if (trip.size() == 2) {
        tryJoining(courier, route, host, trip.front().order, best);
        return;
    }
    PlanRoute grown = route;
    for (const auto order : plannedOrders(trip)) {
        Placement next;
        tryJoining(courier, grown, host, order, next);
        if (!next)
            return;
        grown = std::move(next.route);
        host = {host.begin, host.doors + 1, host.end + 2};
    }
    m_trial = grown.stops;
    weigh(courier, route, best);
}

void Router::tryJoining(Index courier, const PlanRoute& route, TripRange host, Index order, Placement& best)
{
    const auto& taker = m_problem.couriers[courier];
    const int load = host.doors - host.begin + (host.begin == 0 ? taker.carried : 0);
    if (load >= taker.capacity && !m_tolerated.testFlag(Breach::Capacity))
        return;

    const auto restaurantAt = [&](int position) {
        return m_problem.orders[route.stops[position].order].restaurant;
    };
    int first = std::max(host.begin, taker.fixed);
    int last = host.doors;
    for (int position = host.begin; position < host.doors; ++position) {
        if (restaurantAt(position) == m_problem.orders[order].restaurant)
            first = last = position + 1;
    }
    for (int pickup = first; pickup <= last; ++pickup) {
        if (pickup > host.begin && pickup < host.doors && first != last &&
            restaurantAt(pickup - 1) == restaurantAt(pickup))
            continue;
        for (int door = host.doors; door <= host.end; ++door) {
            m_trial = route.stops;
            m_trial.insert(door, PlanStop{order, StopKind::Dropoff});
            m_trial.insert(pickup, PlanStop{order, StopKind::Pickup});
            weigh(courier, route, best);
        }
    }
}

void Router::weigh(Index courier, const PlanRoute& route, Placement& best)
{
    const double cost = price(courier, m_trial, route.cost + best.added - negligible);
    if (cost == impossible)
        return;
    best.courier = courier;
    best.added = cost - route.cost;
    best.route.stops = m_trial;
    best.route.cost = cost;
}

} // namespace tiffin::dispatch
