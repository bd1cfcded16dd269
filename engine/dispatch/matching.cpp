#include "dispatch/matching.h"

#include "dispatch/assignment.h"
#include "dispatch/cells.h"
#include "dispatch/moves/moves.h"
#include "dispatch/parallel.h"

namespace tiffin::dispatch {
namespace {

constexpr int tripsPerCell = 400;
/// A trip that would cost this many minutes more than with its best courier waits for the next round, where
/// it may follow or join another.
constexpr double patience = 10;

TripBids bidsFor(const Problem& problem, const Candidates& candidates, const Draft& draft, const Stops& trip,
                 Scope scope)
{
    const auto order = trip.front().order;
    const double margin = patience * problem.orders[order].urgency;
    Router router(problem);
    TripBids result{{}, impossible};
    for (const auto& candidate : candidates.of(order)) {
        if (leastCost(problem, order, candidate) >= result.unassigned)
            break;
        if (!scope.holds(candidate.courier))
            continue;
        Placement placement{.added = result.unassigned};
        router.tryAnywhere(candidate.courier, draft.route(candidate.courier), spanOf(trip), placement);
        if (placement) {
            result.bids.push_back({candidate.courier, placement.added});
            result.unassigned = std::min(result.unassigned, placement.added + margin);
        }
    }
    std::erase_if(result.bids, [&](const Bid& bid) { return bid.cost >= result.unassigned; });
    if (result.bids.empty())
        result.unassigned = 0;
    return result;
}

std::vector<Index> ordersOfTrips(const std::vector<Stops>& trips)
{
    std::vector<Index> orders;
    for (const auto& trip : trips)
        std::ranges::copy(plannedOrders(spanOf(trip)), std::back_inserter(orders));
    return orders;
}

void assignTrips(const Problem& problem, Candidates& candidates, Draft& draft, std::vector<Stops> trips,
                 int threads)
{
    for (bool fresh = false; !trips.empty();) {
        const auto before = trips.size();
        trips = assignOnce(problem, candidates, draft, std::move(trips), {}, threads);
        if (trips.empty() || (fresh && trips.size() == before))
            return;
        // Lists that were made for this round and still place most of what is left are good for another.
        fresh = !fresh || trips.size() * 2 > before;
        if (fresh)
            candidates.gatherAgain(draft, ordersOfTrips(trips), threads);
    }
}

/// Empties the draft, and gives the trips that it held.
std::vector<Stops> takeTrips(const Problem& problem, Draft& draft)
{
    std::vector<Stops> trips;
    Router router(problem);
    for (const auto order : problem.open) {
        const auto courier = draft.courierOf(order);
        if (courier == nobody)
            continue;
        const auto& stops = draft.route(courier).stops;
        for (const auto trip : tripsIn(stops, problem.couriers[courier].carried)) {
            if (auto planned = plannedIn(trip.of(stops)); !planned.empty())
                trips.push_back(std::move(planned));
        }
        draft.set(courier, router.committedRoute(courier));
    }
    return trips;
}

} // namespace

std::vector<Stops> singleTrips(std::span<const Index> orders)
{
    std::vector<Stops> trips(orders.size());
    std::ranges::transform(orders, trips.begin(), tripOf);
    return trips;
}

std::vector<Stops> assignOnce(const Problem& problem, const Candidates& candidates, Draft& draft,
                              std::vector<Stops> trips, Scope scope, int threads)
{
    std::vector<Located> located;
    located.reserve(trips.size());
    for (Index trip = 0; trip < trips.size(); ++trip)
        located.push_back({problem.restaurantPoint(trips[trip].front().order), trip});
    const auto cells = splitIntoCells(std::move(located), tripsPerCell);

    std::vector<Index> winnerOf(trips.size(), nobody);
    inParallel(cells.size(), 1, threads, [&](std::size_t cell) {
        std::vector<TripBids> bids;
        for (const auto trip : cells[cell])
            bids.push_back(bidsFor(problem, candidates, draft, trips[trip], scope));
        const auto winners = solveAssignment(bids);
        for (std::size_t position = 0; position < bids.size(); ++position) {
            if (winners[position] != nobody)
                winnerOf[cells[cell][position]] = bids[position].bids[winners[position]].courier;
        }
    });

    // A courier whom two cells want goes to the earlier trip.
    std::vector<bool> taken(problem.couriers.size());
    std::vector<Stops> left;
    Router router(problem);
    for (Index trip = 0; trip < trips.size(); ++trip) {
        const auto courier = winnerOf[trip];
        if (courier == nobody || taken[courier]) {
            left.push_back(std::move(trips[trip]));
            continue;
        }
        taken[courier] = true;
        Placement placement;
        router.tryAnywhere(courier, draft.route(courier), spanOf(trips[trip]), placement);
        draft.set(courier, std::move(placement.route));
    }
    return left;
}

void assignOrders(const Problem& problem, Candidates& candidates, Draft& draft, std::span<const Index> orders,
                  int threads)
{
    assignTrips(problem, candidates, draft, singleTrips(draft.unplaced(orders)), threads);
}

void planByMatching(const Problem& problem, Candidates& candidates, Draft& draft, int threads)
{
    assignOrders(problem, candidates, draft, problem.open, threads);
    if (!problem.settings.batching)
        return;

    Neighbours neighbours(problem, problem.open);
    Search search(problem, candidates, neighbours, draft);
    bool batched = false;
    for (const auto order : problem.open) {
        batched |= draft.courierOf(order) != nobody && joinBatch(search, order);
        search.keep();
    }
    if (batched) {
        assignTrips(problem, candidates, draft, takeTrips(problem, draft), threads);
        assignOrders(problem, candidates, draft, problem.open, threads);
    }
}

} // namespace tiffin::dispatch
