#include "dispatch/cost.h"

namespace tiffin::dispatch {
namespace {

/// A merchant's own couriers cannot keep up once they would be this many minutes later than the general
/// fleet.
constexpr double overflowCost = 8;
constexpr double secondOfferCost = 10;
/// For each kilometre outside a courier's usual area, up to a limit.
constexpr double strangeAreaCost = 0.25;
constexpr double strangeAreaLimit = 1;
/// For each order in the bag when another is added.
constexpr double loadCost = 0.2;
constexpr double perSecond = 1.0 / 60;

} // namespace

double misfit(const Problem& problem, Index courier, Index order)
{
    const auto& taker = problem.couriers[courier];
    double cost = taker.doubt;
    if (problem.orders[order].reserved && taker.dedicatedTo == nobody)
        cost += overflowCost;
    if (problem.orders[order].refused && problem.hasRefused(courier, order))
        cost += secondOfferCost;
    if (taker.hasUsualArea) {
        const auto& profile = problem.snapshot.couriers[courier].profile;
        const double outside =
            distance(*profile.usualCentre, problem.restaurantPoint(order)).value - profile.usualRadius.value;
        cost += std::clamp(outside / 1000 * strangeAreaCost, 0.0, strangeAreaLimit);
    }
    return cost;
}

Cost costOf(const Problem& problem, Index courier, const Stops& stops, const Timing& timing)
{
    const auto& taker = problem.couriers[courier];
    const auto& tuning = problem.tuning;
    Cost cost;
    int carried = taker.carried;
    for (const auto& stop : stops) {
        if (stop.isPickup()) {
            if (stop.planned)
                cost.profile += misfit(problem, courier, stop.order) + loadCost * carried;
            continue;
        }
        carried = 0;
        const auto& order = problem.orders[stop.order];
        cost.waiting += order.urgency * static_cast<double>(stop.at - order.soonest);
        if (order.meal) {
            cost.cooling += stop.at - order.readyAt - problem.halfPickup[order.restaurant] -
                            Problem::directRide(taker, order) - problem.halfDropoff;
        }
    }
    cost.waiting *= perSecond;
    cost.cooling *= tuning.cooling * perSecond;
    cost.distance = tuning.riding * perSecond * timing.riding;

    // Time after the last pickup that a shift allows is of no use to other orders, so it is free.
    const Secs usefulUntil = std::max(taker.shiftEnd, 0);
    const Secs freeAt = std::min(timing.endsAt, usefulUntil);
    const Secs wayBack = std::min(problem.remoteness[timing.endNode], usefulUntil - freeAt);
    cost.courierTime =
        taker.price * perSecond * (freeAt - (1 - tuning.idleShare) * std::min(timing.idle, freeAt));
    cost.coverage = (tuning.remoteness + tuning.remotenessShare * taker.price) * perSecond * wayBack;
    if (timing.plannedTrips > 0) {
        cost.coverage += taker.absence;
        cost.fairness = tuning.fairness * (timing.plannedTrips - static_cast<double>(taker.idleness));
    }
    return cost;
}

} // namespace tiffin::dispatch
