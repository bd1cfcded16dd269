#pragma once

#include "dispatch/cost.h"
#include "dispatch/rules.h"

namespace tiffin::dispatch {

/// The part of a courier's route that a plan may change, timed and priced: the committed trip that orders may
/// still join, if there is one, and then the planned trips.
struct PlanRoute {
    Stops stops;
    double cost = 0;
};

/// The best way found so far to give some orders to a courier.
struct Placement {
    Index courier = nobody;
    /// Only ways that add less than this are taken up.
    double added = impossible;
    PlanRoute route;

    explicit operator bool() const { return courier != nobody; }
};

/// Prices routes and finds where orders fit into them. Each thread has its own.
class Router {
public:
    explicit Router(const Problem& problem, Breaches tolerated = {})
        : m_problem(problem), m_tolerated(tolerated)
    {
    }

    /// Times the stops and gives their cost, or `impossible` if they break a rule or cost `limit` or more.
    double price(Index courier, Stops& stops, double limit = impossible);
    /// The route with nothing planned.
    PlanRoute committedRoute(Index courier);
    /// The stops, less as many of the last planned orders as it takes to keep the rules.
    PlanRoute legalRoute(Index courier, Stops stops);

    /// Each of these tries a trip's orders together in a courier's route, and improves `best` if it can.
    void tryAnywhere(Index courier, const PlanRoute& route, StopSpan trip, Placement& best);
    /// As a trip of their own, before the stop at `position`.
    void tryApart(Index courier, const PlanRoute& route, int position, StopSpan trip, Placement& best);
    /// As part of the trip `host`.
    void tryJoining(Index courier, const PlanRoute& route, TripRange host, StopSpan trip, Placement& best);

    /// How many routes it has priced.
    std::int64_t steps() const { return m_steps; }

private:
    void tryJoining(Index courier, const PlanRoute& route, TripRange host, Index order, Placement& best);
    void weigh(Index courier, const PlanRoute& route, Placement& best);

    const Problem& m_problem;
    Breaches m_tolerated;
    Stops m_trial;
    std::int64_t m_steps = 0;
};

} // namespace tiffin::dispatch
