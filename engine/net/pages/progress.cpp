#include "net/pages/progress.h"

#include "geo/plane.h"

namespace tiffin::net::pages {

ProgressView::ProgressView(const Client& city) : m_city(city), m_startedAt(city.now())
{
    for (const auto& order : city.view().orders())
        noteDoor(order);
}

void ProgressView::note(const Event& event)
{
    event.forEachPut<Order>([this](const Order& order) { noteDoor(order); });
}

void ProgressView::noteDoor(const Order& order)
{
    const auto* details = order.status == Status::PickedUp ? m_city.view().details().find(order.id) : nullptr;
    if (!details || !details->dropoff || !order.courierId)
        return;
    auto& doors = m_doors[*order.courierId];
    if (doors.trip != order.tripId)
        doors = {order.tripId};
    doors.places.emplace_back(order.id, *details->dropoff);
}

Progress ProgressView::of(const Order& order) const
{
    Progress progress{m_city.now(), order.status, order.adjustments};
    if (!order.isLive())
        return progress;
    if (const auto* estimate = m_city.feed().estimates.find(order.id))
        progress.arrivalAt = estimate->expectedArrival();
    progress.courier = glimpseFor(order);
    progress.mayCancel = std::ranges::count(allowedMoves(m_city.view().transitions(), order, Role::Customer),
                                            Status::Cancelled) > 0;
    return progress;
}

std::optional<CourierGlimpse> ProgressView::glimpseFor(const Order& order) const
{
    const auto* courier = m_city.view().couriers().find(order.courierId);
    const auto* route = m_city.view().routes().find(order.courierId);
    if (!courier || !route || order.assignment != Assignment::Assigned)
        return std::nullopt;
    CourierGlimpse glimpse{courier->name.section(u' ', 0, 0), courier->vehicle};
    if (order.status != Status::PickedUp)
        return glimpse;

    const auto nextDoor = std::ranges::find_if(
        route->stops, [](const Stop& stop) { return stop.kind == StopKind::Dropoff && !stop.offered; });
    glimpse.atDoor = route->arrival && route->arrival->orderId == order.id;
    glimpse.anotherStopFirst =
        !glimpse.atDoor && nextDoor != route->stops.end() && nextDoor->orderId != order.id;
    // A courier who works by voice is placed at their last stop, which may be anybody's door.
    const auto* fix = courier->byVoice ? nullptr : m_city.feed().positions.find(courier->id);
    if (fix && !glimpse.anotherStopFirst && !isAtAnotherDoor(order, *route, fix->location)) {
        glimpse.position = fix->location;
        glimpse.seenAt = fix->takenAt;
    }
    return glimpse;
}

bool ProgressView::isAtAnotherDoor(const Order& order, const Route& route, GeoPoint position) const
{
    // Nothing says where a door was that was done before this server started.
    constexpr auto timeToLeave = 5min;
    if (route.handoverKind == StopKind::Dropoff && route.handoverAt && *route.handoverAt < m_startedAt &&
        m_city.now() < *route.handoverAt + timeToLeave)
        return true;

    const auto doors = m_doors.find(route.id);
    const geo::Projection around(position);
    return doors != m_doors.end() && std::ranges::any_of(doors->second.places, [&](const auto& door) {
               return door.first != order.id && geo::distance({}, around.toPlane(door.second)) < doorPrivacy;
           });
}

} // namespace tiffin::net::pages
