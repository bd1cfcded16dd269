#include "dispatch/draft.h"

#include "dispatch/parallel.h"

namespace tiffin::dispatch {

Draft::Draft(const Problem& problem, int threads)
    : m_problem(&problem), m_routes(problem.couriers.size()), m_courierOf(problem.orders.size(), nobody)
{
    inParallel(m_routes.size(), 2048, threads, [&](std::size_t courier) {
        m_routes[courier] = Router(problem).committedRoute(static_cast<Index>(courier));
    });
}

TripRange Draft::tripOf(Index order) const
{
    const auto courier = m_courierOf[order];
    return tripWith(m_routes[courier].stops, m_problem->couriers[courier].carried, order);
}

std::vector<Index> Draft::unplaced(std::span<const Index> orders) const
{
    std::vector<Index> left;
    std::ranges::copy_if(orders, std::back_inserter(left),
                         [&](Index order) { return m_courierOf[order] == nobody; });
    return left;
}

double Draft::set(Index courier, PlanRoute route)
{
    double change = route.cost - m_routes[courier].cost;
    for (const auto& stop : m_routes[courier].stops) {
        if (stop.planned && m_courierOf[stop.order] == courier) {
            m_courierOf[stop.order] = nobody;
            change += costOfLeaving(m_problem->orders[stop.order]);
        }
    }
    for (const auto& stop : route.stops) {
        if (stop.planned && std::exchange(m_courierOf[stop.order], courier) == nobody)
            change -= costOfLeaving(m_problem->orders[stop.order]);
    }
    m_routes[courier] = std::move(route);
    return change;
}

} // namespace tiffin::dispatch
