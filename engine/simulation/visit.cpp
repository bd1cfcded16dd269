#include "simulation/visit.h"

namespace tiffin::simulation {

ReportArrival Destination::arrivalOf(CourierId courier) const
{
    if (restaurant)
        return {.courierId = courier, .restaurantId = restaurant};
    return {.courierId = courier, .orderId = door};
}

std::optional<GeoPoint> Destination::location(const LiveView& view) const
{
    if (const auto* row = view.restaurants().find(restaurant))
        return row->location;
    if (const auto* trip = view.rows<SideTrip>().find(sideTrip))
        return trip->place;
    const auto* details = view.details().find(door);
    return details ? details->dropoff : std::nullopt;
}

std::optional<Visit> nextVisit(const LiveView& view, const Route& route)
{
    std::optional<Visit> visit;
    for (const auto& stop : route.stops) {
        const auto* order = view.orders().find(stop.orderId);
        if (stop.offered || !order)
            continue;
        const auto place = stop.kind == StopKind::Pickup ? Destination{.restaurant = order->restaurantId}
                                                         : Destination{.door = order->id};
        if (!visit)
            visit = Visit{place};
        if (visit->place != place)
            break;
        visit->orders.push_back(order->id);
    }
    return visit;
}

} // namespace tiffin::simulation
