#include "dispatch/planner.h"

#include "dispatch/carry_over.h"
#include "dispatch/departures.h"
#include "dispatch/genetic.h"
#include "dispatch/matching.h"
#include "dispatch/nearest.h"
#include "dispatch/prices.h"
#include "dispatch/reasons.h"
#include "dispatch/waiting.h"

namespace tiffin::dispatch {
namespace {

template <class Explain>
std::vector<AssignTrip> dueTrips(const Problem& problem, const Draft& draft, const Explain& reasonsFor)
{
    std::vector<AssignTrip> trips;
    for (Index courier = 0; courier < problem.couriers.size(); ++courier) {
        if (const auto trip = dueTrip(problem, draft, courier)) {
            trips.push_back(commandFor(problem, courier, draft.route(courier).stops, trip->end,
                                       reasonsFor(courier, *trip)));
        }
    }
    return trips;
}

std::vector<Outlook> outlooksOf(const Problem& problem, const Draft& draft)
{
    std::vector<Outlook> outlooks;
    outlooks.reserve(problem.open.size());
    for (Index order = 0; order < problem.orders.size(); ++order) {
        const auto courier = draft.courierOf(order);
        if (courier == nobody)
            continue;
        const auto stops = spanOf(draft.route(courier).stops);
        outlooks.push_back({problem.snapshot.orders[order].id, problem.snapshot.couriers[courier].id,
                            problem.timeAt(stopOf(stops, order, StopKind::Pickup).at),
                            problem.timeAt(stopOf(stops, order, StopKind::Dropoff).at)});
    }
    return outlooks;
}

Draft planAsBaseline(const Problem& problem, const PlanOptions& options, Plan& result)
{
    Draft draft(problem, options.threads);
    Candidates candidates(problem);
    candidates.gather(draft, problem.open, options.threads);
    const auto reasons = planByNearest(problem, candidates, draft);
    result.trips = dueTrips(problem, draft, [&](Index courier, TripRange trip) {
        return reasons.at(draft.route(courier).stops[trip.begin].order);
    });
    return draft;
}

Draft planByCost(Problem& problem, const Plan& previous, const PlanOptions& options, Plan& result)
{
    const Districts districts(problem, result.notice, options.threads);
    setPrices(problem, districts, options.threads);
    const bool evolves = problem.settings.policy == Policy::Genetic;
    Draft draft(problem, options.threads);
    if (evolves)
        carryOver(problem, previous.later, draft, options.threads);
    Candidates candidates(problem);
    candidates.gather(draft, problem.open, options.threads);
    if (evolves)
        result.cells = planByEvolution(problem, candidates, draft, options);
    else
        planByMatching(problem, candidates, draft, options.threads);

    Neighbours neighbours(problem, problem.open);
    Search search(problem, candidates, neighbours, draft);
    settleDueTrips(search);
    result.trips = dueTrips(problem, draft,
                            [&](Index courier, TripRange trip) { return explain(search, courier, trip); });
    if (problem.settings.suggestWaiting)
        result.suggestions = suggestWaiting(problem, districts, draft, Random(options.seed));
    return draft;
}

} // namespace

Plan plan(const Snapshot& snapshot, const DispatchSettings& settings, const Plan& previous,
          const PlanOptions& options)
{
    const auto tuning = options.tuning ? *options.tuning : Tuning();
    Problem problem(snapshot, settings, tuning, options.threads);
    Plan result{.notice = withNewOrders(previous.notice, snapshot)};
    const auto draft = settings.policy == Policy::Nearest ? planAsBaseline(problem, options, result)
                                                          : planByCost(problem, previous, options, result);
    result.outlooks = outlooksOf(problem, draft);
    result.later = laterTripsOf(problem, draft);
    return result;
}

} // namespace tiffin::dispatch
