#include "dispatch/carry_over.h"

#include "dispatch/parallel.h"

namespace tiffin::dispatch {
namespace {

void carryOverTrip(const Problem& problem, Index courier, const std::vector<OrderId>& trip,
                   const std::vector<bool>& isOpen, PlanRoute& route)
{
    const auto& taker = problem.couriers[courier];
    QVarLengthArray<Index, 8> orders;
    Index mate = nobody;
    for (const auto id : trip) {
        const auto order = problem.indexOf(id);
        if (order != nobody && isOpen[order])
            orders.append(order);
        else if (std::ranges::find(taker.joinable(), order, &PlanStop::order) != taker.joinable().end())
            mate = order;
    }
    Router router(problem);
    for (const auto order : orders) {
        Placement placed;
        if (mate == nobody)
            router.tryApart(courier, route, static_cast<int>(route.stops.size()), spanOf(tripOf(order)),
                            placed);
        else
            router.tryJoining(courier, route, tripWith(route.stops, taker.carried, mate),
                              spanOf(tripOf(order)), placed);
        if (placed) {
            route = std::move(placed.route);
            mate = order;
        }
    }
}

} // namespace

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

void carryOver(const Problem& problem, std::span<const LaterTrips> later, Draft& draft, int threads)
{
    std::vector<bool> isOpen(problem.orders.size());
    for (const auto order : problem.open)
        isOpen[order] = true;
    inParallel(later.size(), 512, threads, [&](std::size_t position) {
        const auto courier = problem.indexOf(later[position].courierId);
        if (courier == nobody || !problem.couriers[courier].available)
            return;
        auto route = draft.route(courier);
        for (const auto& trip : later[position].trips)
            carryOverTrip(problem, courier, trip, isOpen, route);
        draft.set(courier, std::move(route));
    });
}

} // namespace tiffin::dispatch
