#include "dispatch/rules.h"

namespace tiffin::dispatch {
namespace {

Breaches breachesOfBatch(const Problem& problem, const PlanCourier& courier, StopSpan trip, int load)
{
    Breaches breaches;
    for (const auto& stop : trip) {
        if (!stop.isPickup()) {
            --load;
            breaches |= breachesOf(problem, stop);
            continue;
        }
        if (++load > courier.capacity)
            breaches |= Breach::Capacity;
        const auto isFar = [&](const PlanStop& other) {
            return !problem.withinReach(stop.order, other.order);
        };
        if (stop.planned && (!problem.settings.batching || std::ranges::any_of(trip, isFar)))
            breaches |= Breach::Reach;
    }
    return breaches;
}

} // namespace

Breaches breachesOf(const Problem& problem, Index courier, Index order)
{
    const auto& taker = problem.couriers[courier];
    const auto& wanted = problem.orders[order];
    Breaches breaches;
    if (taker.capacity < 1)
        breaches |= Breach::Capacity;
    if (taker.shiftEnd < wanted.readyAt)
        breaches |= Breach::ShiftEnd;
    if (taker.dedicatedTo != nobody && taker.dedicatedTo != wanted.restaurant)
        breaches |= Breach::Dedicated;
    // An order that has climbed every step is asked of them again, or a small fleet would strand it.
    if (wanted.refused && problem.hasRefused(courier, order) &&
        problem.snapshot.orders[order].escalation != Escalation::SupplyMeasures)
        breaches |= Breach::Refused;
    return breaches;
}

Breaches breachesOf(const Problem& problem, const PlanStop& dropoff)
{
    const auto& order = problem.orders[dropoff.order];
    Breaches breaches;
    if (!order.meal || dropoff.at <= order.promised)
        return breaches;
    if (dropoff.delay > order.delayLimit)
        breaches |= Breach::Delay;
    if (problem.settings.detourCap && dropoff.riding > problem.settings.detourCap->count())
        breaches |= Breach::Detour;
    return breaches;
}

Breaches breachesOf(const Problem& problem, Index courier, const Stops& stops)
{
    const auto& taker = problem.couriers[courier];
    Breaches breaches;
    int orders = 0;
    int trips = 0;
    for (int begin = 0; begin < stops.size();) {
        const int carried = begin == 0 ? taker.carried : 0;
        const auto trip = tripFrom(stops, begin, carried);
        begin = trip.end;
        const int before = orders;
        for (const auto& stop : trip.of(stops)) {
            if (stop.planned && stop.isPickup()) {
                ++orders;
                breaches |= breachesOf(problem, courier, stop.order);
            }
        }
        if (orders == before)
            continue;
        ++trips;
        if (stops[trip.doors - 1].at > taker.shiftEnd)
            breaches |= Breach::ShiftEnd;
        if (trip.isBatch())
            breaches |= breachesOfBatch(problem, taker, trip.of(stops), carried);
    }
    if (orders > mostPlannedOrders || trips > problem.tuning.tripsAhead)
        breaches |= Breach::TooLong;
    return breaches;
}

} // namespace tiffin::dispatch
