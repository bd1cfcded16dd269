#include "ui/map/focus.h"

#include "protocol/interventions.h"
#include "ui/widgets/selection.h"

namespace tiffin::ui::map {

namespace {

std::vector<Waypoint> waypointsOf(std::span<const Stop> stops, const LiveView& view, const Scene& scene)
{
    std::vector<Waypoint> waypoints;
    for (const auto& stop : stops) {
        const auto* order = view.orders().find(stop.orderId);
        const auto point = scene.placeOf(stop);
        if (!order || !point)
            continue;
        const auto restaurant = stop.kind == StopKind::Pickup ? order->restaurantId : RestaurantId{};
        if (restaurant && !waypoints.empty() && waypoints.back().restaurant == restaurant) {
            waypoints.back().orders.push_back(order->id);
            waypoints.back().tentative = waypoints.back().tentative && stop.offered;
        } else {
            waypoints.push_back({stop.kind, *point, restaurant, {order->id}, stop.offered});
        }
    }
    return waypoints;
}

/// The same, with the courier's side trips in their places.
std::vector<Waypoint> waypointsOf(CourierId courier, std::span<const Stop> stops, const LiveView& view,
                                  const Scene& scene)
{
    auto waypoints = waypointsOf(stops, view, scene);
    const auto afterBag =
        waypointsOf(stops.first(stopsBefore(SideTripKind::Return, stops)), view, scene).size();
    // Returns first, so that those put ahead of them do not shift their place.
    for (const auto kind : {SideTripKind::Return, SideTripKind::TakeOver}) {
        auto place = static_cast<std::ptrdiff_t>(kind == SideTripKind::Return ? afterBag : 0);
        for (const auto& trip : view.rows<SideTrip>()) {
            if (trip.courierId == courier && trip.kind == kind)
                waypoints.insert(waypoints.begin() + place++,
                                 {.point = scene.projection().toPlane(trip.place),
                                  .restaurant = trip.toRestaurant.value_or(RestaurantId()),
                                  .stranded = trip.fromCourier});
        }
    }
    return waypoints;
}

/// Stops that drop off what another courier carries begin with a ride to them.
std::optional<Waypoint> meetingOf(const Proposal& proposal, const LiveView& view, const Scene& scene)
{
    for (const auto id : carriedOrders(proposal.stops)) {
        const auto* order = view.orders().find(id);
        const auto* mark = order && order->courierId && order->courierId != proposal.courier
                               ? scene.find(*order->courierId)
                               : nullptr;
        if (mark)
            return Waypoint{.point = mark->glide.at(mark->heardAt + 1h), .stranded = order->courierId};
    }
    return std::nullopt;
}

void addCourier(Focus& focus, CourierId courier, const LiveView& view, const Scene& scene)
{
    const auto* route = view.routes().find(courier);
    if (!route || std::ranges::count(focus.couriers, courier) > 0)
        return;
    focus.couriers.push_back(courier);
    Itinerary itinerary{courier, waypointsOf(courier, route->stops, view, scene)};
    if (const auto wait = scene.placeOf(route->waitAt); wait && route->stops.empty())
        itinerary.waypoints.push_back({StopKind::Pickup, *wait, *route->waitAt, {}, true});
    if (focus.itineraries.size() < Focus::mostItineraries)
        focus.itineraries.push_back(std::move(itinerary));
}

void addOrder(Focus& focus, const Order& order, const LiveView& view, const Scene& scene)
{
    focus.orders.push_back(order.id);
    if (order.courierId) {
        addCourier(focus, *order.courierId, view, scene);
    } else if (focus.itineraries.size() < Focus::mostItineraries) {
        const std::array<Stop, 2> stops{
            {{StopKind::Pickup, order.id, true}, {StopKind::Dropoff, order.id, true}}};
        focus.itineraries.push_back({std::nullopt, waypointsOf(stops, view, scene)});
    }
}

template <class Test>
bool anyWaypoint(const Focus& focus, const Test& test)
{
    return std::ranges::any_of(focus.itineraries, [&](const Itinerary& itinerary) {
        return std::ranges::any_of(itinerary.waypoints, test);
    });
}

} // namespace

bool Focus::callsAt(RestaurantId id) const
{
    return anyWaypoint(*this, [&](const Waypoint& waypoint) { return waypoint.restaurant == id; });
}

bool Focus::deliversTo(OrderId id) const
{
    return anyWaypoint(*this, [&](const Waypoint& waypoint) {
        return waypoint.kind == StopKind::Dropoff && waypoint.orders.front() == id;
    });
}

std::vector<geo::Point> Focus::points(const Scene& scene, Time now) const
{
    std::vector<geo::Point> points;
    for (const auto& itinerary : itineraries)
        std::ranges::transform(itinerary.waypoints, std::back_inserter(points), &Waypoint::point);
    for (const auto courier : couriers) {
        if (const auto* mark = scene.find(courier))
            points.push_back(mark->glide.at(now));
    }
    for (const auto order : orders) {
        if (const auto door = scene.placeOf(Stop{StopKind::Dropoff, order}))
            points.push_back(*door);
    }
    if (const auto place = scene.placeOf(restaurant))
        points.push_back(*place);
    return points;
}

Focus focusOn(const Selection& selection, const LiveView& view, const Scene& scene)
{
    Focus focus;
    for (const auto id : selection.orders()) {
        if (const auto* order = view.orders().find(id))
            addOrder(focus, *order, view, scene);
    }
    if (selection.courier())
        addCourier(focus, *selection.courier(), view, scene);
    if (view.restaurants().find(selection.restaurant())) {
        focus.restaurant = selection.restaurant();
        for (const auto& order : view.orders()) {
            if (order.restaurantId == focus.restaurant)
                focus.orders.push_back(order.id);
        }
    }
    std::ranges::sort(focus.couriers);
    std::ranges::sort(focus.orders);
    return focus;
}

Focus focusOn(const Proposal& proposal, const LiveView& view, const Scene& scene)
{
    Itinerary itinerary{proposal.courier, waypointsOf(proposal.courier, proposal.stops, view, scene), true};
    if (const auto meeting = meetingOf(proposal, view, scene))
        itinerary.waypoints.insert(itinerary.waypoints.begin(), *meeting);
    for (auto& waypoint : itinerary.waypoints)
        waypoint.tentative = true;
    return {{std::move(itinerary)}, {proposal.courier}};
}

} // namespace tiffin::ui::map
