#include "service/fleet_watch.h"

#include "protocol/interventions.h"

namespace tiffin::service {

void FleetWatch::note(const Event& event)
{
    event.forEachPut<Offer>([&](const Offer& offer) {
        if (offer.state != OfferState::Open && offer.state != OfferState::Withdrawn)
            m_lessons.couriers.learnAnswer(offer.courierId, offer.state == OfferState::Accepted);
    });
    event.forEachPut<Order>([&](const Order& order) {
        const auto* before = m_city.view().orders().find(order.id);
        if (order.status == Status::Accepted && order.isDelivery() && (!before || !before->acceptedAt))
            m_lessons.stores.learnOrder(order.restaurantId, event.at);
        else if (before && before->status != order.status && order.courierId)
            noteMove(*before, order, event);
    });
    // A ride that was turned aside says nothing of its courier's pace.
    event.forEachPut<SideTrip>([&](const SideTrip& trip) { m_departures.erase(trip.courierId); });
    if (event.kind == EditOrder::info.name)
        event.forEachPut<Route>([&](const Route& route) { m_departures.erase(route.id); });
    if (event.kind == ReportArrival::info.name && event.actor.role == Role::Courier)
        event.forEachPut<Route>([&](const Route& route) { noteArrival(route); });
}

void FleetWatch::noteMove(const Order& before, const Order& order, const Event& event)
{
    const bool pickup = order.status == Status::PickedUp;
    if (!pickup && before.status != Status::PickedUp)
        return;
    const auto courier = *order.courierId;
    // A dispatcher records a hand-over when they hear of it, which says nothing of when it was.
    if (event.actor.role != Role::Courier)
        return m_departures.erase(courier);

    const auto& settings = m_city.settings().dispatch;
    const auto& place = pickup ? m_city.placeOf(order.restaurantId) : m_city.doorOf(order.id);
    const auto service = pickup ? m_lessons.stores.service(order.restaurantId, settings.pickupService)
                                : settings.dropoffService;
    m_departures[courier] = {place, event.at + service / 2};
    // Only restaurants count toward a usual area: a customer's door must not outlive their erasure.
    if (pickup) {
        m_lessons.couriers.learnStop(courier, place.point, m_city.travel().projection());
        m_lessons.couriers.learnVehicle(m_city.vehicleOf(courier));
        notePickup(order, m_city.view().routes().at(courier), event.at);
    }
}

void FleetWatch::notePickup(const Order& order, const Route& route, Time at)
{
    const auto& arrival = route.arrival;
    if (!arrival || arrival->restaurantId != order.restaurantId || route.handoverAt >= arrival->at)
        return;
    // A courier who waited for any of the food shows the kitchen's time and not the counter's.
    const auto wasWaiting = [&](const Stop& stop) {
        const auto& other = m_city.view().orders().at(stop.orderId);
        return stop.kind == StopKind::Dropoff || other.restaurantId != order.restaurantId ||
               (other.readyAt && *other.readyAt <= arrival->at);
    };
    if (!m_city.settings().trustReadyTimes && std::ranges::all_of(route.stops, wasWaiting))
        m_lessons.stores.learnHandover(order.restaurantId, std::chrono::round<Seconds>(at - arrival->at));
}

void FleetWatch::noteArrival(const Route& route)
{
    const auto* departure = m_departures.find(route.id);
    if (departure && route.arrival && route.arrival->orderId) {
        const auto expected = m_city.travel().between(
            departure->place, m_city.doorOf(*route.arrival->orderId), m_city.vehicleOf(route.id));
        m_lessons.couriers.learnRide(route.id, expected,
                                     std::chrono::round<Seconds>(route.arrival->at - departure->at));
    }
    m_departures.erase(route.id);
}

} // namespace tiffin::service
