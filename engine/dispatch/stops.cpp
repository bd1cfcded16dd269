#include "dispatch/stops.h"

namespace tiffin::dispatch {

QVarLengthArray<TripRange, 8> tripsIn(const Stops& stops, int carried)
{
    QVarLengthArray<TripRange, 8> trips;
    for (int begin = 0; begin < stops.size(); begin = trips.back().end)
        trips.append(tripFrom(stops, begin, begin == 0 ? carried : 0));
    return trips;
}

TripRange tripWith(const Stops& stops, int carried, Index order)
{
    const auto position = &stopOf(spanOf(stops), order, StopKind::Dropoff) - stops.data();
    auto trip = tripFrom(stops, 0, carried);
    while (trip.end <= position)
        trip = tripFrom(stops, trip.end, 0);
    return trip;
}

int loadOf(const Stops& stops)
{
    return static_cast<int>(stops.size() - 2 * std::ranges::count_if(stops, &PlanStop::isPickup));
}

Stops tripOf(Index order)
{
    return {PlanStop{order, StopKind::Pickup}, PlanStop{order, StopKind::Dropoff}};
}

Stops plannedIn(StopSpan stops)
{
    Stops planned;
    std::ranges::copy_if(stops, std::back_inserter(planned), &PlanStop::planned);
    return planned;
}

std::vector<Index> plannedOrders(StopSpan stops)
{
    std::vector<Index> orders;
    for (const auto& stop : stops) {
        if (stop.planned && !stop.isPickup())
            orders.push_back(stop.order);
    }
    return orders;
}

Stops without(const Stops& stops, Index order)
{
    const PlanStop taken{order};
    return without(stops, StopSpan(&taken, 1));
}

Stops without(const Stops& stops, StopSpan taken)
{
    Stops rest;
    for (const auto& stop : stops) {
        if (std::ranges::find(taken, stop.order, &PlanStop::order) == taken.end())
            rest.append(stop);
    }
    return rest;
}

const PlanStop& stopOf(StopSpan stops, Index order, StopKind kind)
{
    return *std::ranges::find_if(
        stops, [&](const PlanStop& stop) { return stop.order == order && stop.kind == kind; });
}

} // namespace tiffin::dispatch
