#include "dispatch/reasons.h"

#include "dispatch/departures.h"
#include "dispatch/moves/relocation.h"

namespace tiffin::dispatch {
namespace {

constexpr std::size_t mostRefusedBatches = 3;
/// Nobody wonders why two orders whose food is further apart than this went separately.
constexpr Secs conceivableGap = 20 * 60;

Cost costOfStops(const Problem& problem, Index courier, Stops stops)
{
    const auto timing = timeRoute(problem, problem.couriers[courier], stops);
    return costOf(problem, courier, stops, timing);
}

BatchVerdict verdictOn(const Problem& problem, Index courier, const Stops& stops, TripRange trip, Index order,
                       BatchOutcome outcome)
{
    const auto& taker = problem.couriers[courier];
    const auto& given = problem.snapshot.orders[order];
    Secs delay = 0;
    for (const auto& stop : trip.of(stops)) {
        if (!stop.isPickup() && problem.orders[stop.order].meal)
            delay = std::max(delay, stop.delay);
    }
    Stops together(stops.begin(), stops.begin() + trip.end);
    auto apart = without(together, order);
    append(apart, spanOf(tripOf(order)));
    const auto busyFor = [&](Stops& route) {
        const auto timing = timeRoute(problem, taker, route);
        return timing.endsAt - timing.idle;
    };
    return {given.id, given.number, outcome, Seconds(delay), Seconds(busyFor(apart) - busyFor(together))};
}

BatchOutcome outcomeOf(Breaches breaches)
{
    if (breaches.testFlag(Breach::Capacity))
        return BatchOutcome::OverCapacity;
    if (breaches.testFlag(Breach::Delay))
        return BatchOutcome::TooMuchDelay;
    return breaches.testFlag(Breach::Detour) ? BatchOutcome::TooMuchDetour : BatchOutcome::Costlier;
}

void addRefusedBatches(Search& search, Index courier, TripRange trip, std::vector<BatchVerdict>& verdicts)
{
    const auto& problem = search.problem;
    const auto& stops = search.draft().route(courier).stops;
    const auto& lead = *std::ranges::find_if(trip.of(stops), &PlanStop::planned);
    const PlanRoute route{Stops(stops.begin(), stops.begin() + trip.end)};
    Router lenient(problem, Breaches(Breach::Capacity) | Breach::Delay | Breach::Detour);
    const auto most = verdicts.size() + mostRefusedBatches;
    for (const auto mate : search.neighbours.of(lead.order).mates) {
        const auto inTrip = std::ranges::find(trip.of(stops), mate, &PlanStop::order) != trip.of(stops).end();
        if (inTrip || problem.orders[mate].readyAt > lead.at + conceivableGap || verdicts.size() == most)
            continue;
        Placement joined;
        search.router.tryJoining(courier, route, trip, spanOf(tripOf(mate)), joined);
        if (!joined)
            lenient.tryJoining(courier, route, trip, spanOf(tripOf(mate)), joined);
        if (joined) {
            const auto& grown = joined.route.stops;
            verdicts.push_back(verdictOn(problem, courier, grown, {trip.begin, trip.doors + 1, trip.end + 2},
                                         mate, outcomeOf(breachesOf(problem, courier, grown))));
        }
    }
}

std::optional<RunnerUp> runnerUp(Search& search, Index courier, StopSpan trip, double chosenCost)
{
    Placement placement;
    auto fate = RunnerUpFate::Costlier;
    search.router.tryAnywhere(courier, search.draft().route(courier), trip, placement);
    if (search.draft().hasPlanFor(courier)) {
        Placement alone;
        search.router.tryAnywhere(courier, search.router.committedRoute(courier), trip, alone);
        if (alone && (alone.added < chosenCost || !placement))
            placement = std::move(alone);
        if (placement.added < chosenCost)
            fate = RunnerUpFate::NeededElsewhere;
    }
    if (!placement)
        return std::nullopt;
    const auto& pickup = stopOf(spanOf(placement.route.stops), trip.front().order, StopKind::Pickup);
    return RunnerUp{search.problem.snapshot.couriers[courier].id, placement.added,
                    search.problem.timeAt(pickup.at), fate};
}

} // namespace

std::vector<CostTerm> termsOf(const Problem& problem, Index courier, const Stops& stops, int end)
{
    const Stops through(stops.begin(), stops.begin() + end);
    const auto added = plannedIn(spanOf(through));
    const auto with = costOfStops(problem, courier, through);
    const auto before = costOfStops(problem, courier, without(through, spanOf(added)));
    const double whole = costOfStops(problem, courier, stops).total() -
                         costOfStops(problem, courier, without(stops, spanOf(added))).total();
    std::vector<CostTerm> terms{{CostKind::Waiting, with.waiting - before.waiting},
                                {CostKind::Cooling, with.cooling - before.cooling},
                                {CostKind::CourierTime, with.courierTime - before.courierTime},
                                {CostKind::Distance, with.distance - before.distance},
                                {CostKind::Profile, with.profile - before.profile},
                                {CostKind::Coverage, with.coverage - before.coverage},
                                {CostKind::LaterTrips, whole - (with.total() - before.total())},
                                {CostKind::Fairness, with.fairness - before.fairness}};
    std::erase_if(terms, [](const CostTerm& term) {
        return term.kind != CostKind::Waiting && std::abs(term.minutes) < negligible;
    });
    return terms;
}

std::vector<BatchVerdict> batchesMade(const Problem& problem, Index courier, const Stops& stops,
                                      TripRange trip)
{
    auto orders = plannedOrders(trip.of(stops));
    if (std::ranges::all_of(trip.of(stops), &PlanStop::planned))
        orders.erase(orders.begin());
    std::vector<BatchVerdict> verdicts;
    verdicts.reserve(orders.size());
    for (const auto order : orders)
        verdicts.push_back(verdictOn(problem, courier, stops, trip, order, BatchOutcome::Made));
    return verdicts;
}

void settleDueTrips(Search& search)
{
    const auto& problem = search.problem;
    const auto& draft = search.draft();
    std::vector<Index> couriers(problem.couriers.size());
    std::iota(couriers.begin(), couriers.end(), 0);
    while (!couriers.empty()) {
        std::vector<Index> due;
        for (const auto courier : couriers) {
            const auto trip = dueTrip(problem, draft, courier);
            if (!trip)
                continue;
            due.push_back(courier);
            const auto planned = plannedIn(trip->of(draft.route(courier).stops));
            Relocation move(search, spanOf(planned));
            if (!move.isPossible())
                continue;
            for (const auto& [other, arrivesAt] : search.candidates.of(planned.front().order)) {
                if (other != courier)
                    search.router.tryAnywhere(other, draft.route(other), spanOf(planned), move.best);
            }
            move.apply(search);
        }
        // A courier who lost a trip may now be the cheapest for one that was looked at before.
        couriers = search.changedCouriers();
        // Not `insert`, which draws a false warning from g++ 14.
        if (!couriers.empty())
            std::ranges::copy(due, std::back_inserter(couriers));
        std::ranges::sort(couriers);
        couriers.erase(std::ranges::unique(couriers).begin(), couriers.end());
        search.keep();
    }
}

Reasons explain(Search& search, Index courier, TripRange trip)
{
    const auto& problem = search.problem;
    const auto& stops = search.draft().route(courier).stops;
    Reasons reasons{.policy = problem.settings.policy,
                    .terms = termsOf(problem, courier, stops, trip.end),
                    .batches = batchesMade(problem, courier, stops, trip),
                    .candidates = 1};
    addRefusedBatches(search, courier, trip, reasons.batches);

    const auto planned = plannedIn(trip.of(stops));
    const double cost = reasons.cost();
    for (const auto& candidate : search.candidates.of(planned.front().order)) {
        if (candidate.courier == courier)
            continue;
        if (const auto other = runnerUp(search, candidate.courier, spanOf(planned), cost))
            reasons.runnersUp.push_back(*other);
    }
    reasons.candidates += static_cast<int>(reasons.runnersUp.size());
    std::ranges::stable_sort(reasons.runnersUp, {}, &RunnerUp::cost);
    reasons.runnersUp.resize(std::min(reasons.runnersUp.size(), mostRunnersUp));
    return reasons;
}

} // namespace tiffin::dispatch
