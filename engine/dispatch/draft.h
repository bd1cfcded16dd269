#pragma once

#include "dispatch/router.h"

namespace tiffin::dispatch {

/// A plan in the making: a route for each courier. Threads may change it at once, if each keeps to its own
/// couriers and orders.
class Draft {
public:
    /// With nothing planned.
    explicit Draft(const Problem& problem, int threads = 1);

    const PlanRoute& route(Index courier) const { return m_routes[courier]; }
    /// Who is to take an open order, or `nobody`.
    Index courierOf(Index order) const { return m_courierOf[order]; }
    bool hasPlanFor(Index courier) const
    {
        return std::ranges::any_of(m_routes[courier].stops, &PlanStop::planned);
    }
    /// The trip that a placed order is part of.
    TripRange tripOf(Index order) const;
    std::vector<Index> unplaced(std::span<const Index> orders) const;

    /// Replaces a route, and gives the change in the plan's cost, with that of orders left out or taken in.
    /// An order that moves between two routes may be given to the one before it is taken from the other.
    double set(Index courier, PlanRoute route);

private:
    const Problem* m_problem;
    std::vector<PlanRoute> m_routes;
    std::vector<Index> m_courierOf;
};

/// The couriers that one piece of work may change.
struct Scope {
    /// By courier. Empty for the whole fleet.
    std::span<const Index> cellOf;
    Index cell = 0;

    bool holds(Index courier) const { return cellOf.empty() || cellOf[courier] == cell; }
};

} // namespace tiffin::dispatch
