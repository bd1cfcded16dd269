#include "dispatch/planner.h"

#include "dispatch/departures.h"
#include "dispatch/matching.h"
#include "dispatch/nearest.h"
#include "dispatch/prices.h"
#include "dispatch/reasons.h"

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

std::vector<LaterTrips> laterTripsOf(const Problem& problem, const Draft& draft)
{
    std::vector<LaterTrips> later;
    for (Index courier = 0; courier < problem.couriers.size(); ++courier) {
        if (!draft.hasPlanFor(courier))
            continue;
        const auto& stops = draft.route(courier).stops;
        auto& trips = later.emplace_back(LaterTrips{problem.snapshot.couriers[courier].id}).trips;
        for (const auto trip : tripsIn(stops, problem.couriers[courier].carried)) {
            if (std::ranges::none_of(trip.of(stops), &PlanStop::planned))
                continue;
            auto& orders = trips.emplace_back();
            for (const auto& stop : trip.of(stops)) {
                if (!stop.isPickup())
                    orders.push_back(problem.snapshot.orders[stop.order].id);
            }
        }
    }
    return later;
}

} // namespace

Plan plan(const Snapshot& snapshot, const DispatchSettings& settings, const Plan&, const PlanOptions& options)
{
    const auto tuning = options.tuning ? *options.tuning : Tuning();
    Problem problem(snapshot, settings, tuning, options.threads);
    if (settings.policy != Policy::Nearest)
        setPrices(problem, options.threads);
    Draft draft(problem, options.threads);
    Candidates candidates(problem);
    candidates.gather(draft, problem.open, options.threads);

    Plan result;
    if (settings.policy == Policy::Nearest) {
        const auto reasons = planByNearest(problem, candidates, draft);
        result.trips = dueTrips(problem, draft, [&](Index courier, TripRange trip) {
            return reasons.at(draft.route(courier).stops[trip.begin].order);
        });
    } else {
        planByMatching(problem, candidates, draft, options.threads);
        Neighbours neighbours(problem, problem.open);
        Search search(problem, candidates, neighbours, draft);
        result.trips = dueTrips(
            problem, draft, [&](Index courier, TripRange trip) { return explain(search, courier, trip); });
    }
    result.outlooks = outlooksOf(problem, draft);
    result.later = laterTripsOf(problem, draft);
    return result;
}

} // namespace tiffin::dispatch
