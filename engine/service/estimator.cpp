#include "service/estimator.h"

#include "service/alerts/attention.h"
#include "service/alerts/ride_watch.h"

#include "protocol/interventions.h"
#include "service/snapshots.h"

namespace tiffin::service {
namespace {

Millis stretched(Seconds ride, double factor)
{
    return Millis(static_cast<Millis::rep>(toSeconds(ride) * factor * 1000));
}

} // namespace

void Estimator::reset(Time now)
{
    for (const auto& restaurant : m_city.view().restaurants())
        m_sites[restaurant.id] = m_city.placeOf(restaurant.id).point;
    for (const auto& courier : m_city.view().couriers()) {
        if (courier.onShift)
            m_onShift.insert(courier.id);
    }
    noteStreets();
    for (const auto& order : m_city.view().orders())
        m_forecasts[order.id].courier = order.courierId;
    refresh(now);
}

Estimator::Forecast& Estimator::begin(const Order& order)
{
    const auto& settings = m_city.settings().dispatch;
    auto& forecast = m_forecasts[order.id];
    forecast.restaurant = order.restaurantId;
    forecast.pickup = m_city.placeOf(order.restaurantId);
    forecast.door = m_city.doorOf(order.id);
    forecast.halfPickup = m_lessons.stores.service(order.restaurantId, settings.pickupService) / 2;
    forecast.alone = aloneTime(forecast);
    return forecast;
}

Seconds Estimator::aloneTime(const Forecast& forecast) const
{
    const auto ride = m_lessons.couriers.usualRide(
        [&](Vehicle vehicle) { return m_city.travel().between(forecast.pickup, forecast.door, vehicle); });
    return forecast.halfPickup + ride + m_city.settings().dispatch.dropoffService / 2;
}

void Estimator::note(const Event& event, Time now)
{
    event.forEachPut<Courier>([&](const Courier& courier) { noteCourier(courier.id, courier.onShift); });
    event.forEachRemoval<Courier>([&](CourierId courier) { noteCourier(courier, false); });
    if (event.kind == EditOrder::info.name)
        event.forEachPut<OrderDetails>([&](const OrderDetails& details) { noteDoor(details.id); });
    event.forEachPut<Order>([&](const Order& order) { noteOrder(order, event, now); });
    event.forEachPut<Restaurant>([&](const Restaurant& restaurant) { noteRestaurant(restaurant); });
    const bool overridden = event.actor.role == Role::Dispatcher;
    event.forEachPut<Route>([&](const Route& route) {
        // A trip is committed when it is accepted, or when it is assigned with no offer.
        const bool rearranged = event.kind != MoveOrder::info.name && event.kind != ReportArrival::info.name;
        if (rearranged && !overridden && !route.stops.empty() &&
            std::ranges::none_of(route.stops, &Stop::offered))
            m_toRetime.push_back(route.id);
        if (!overridden)
            return;
        // A dispatcher has just been shown the effect, and the list should agree at once.
        retime(route, now);
        timeRoute(route, now);
        for (const auto& stop : route.stops)
            publish(m_city.view().orders().at(stop.orderId), m_forecasts.at(stop.orderId), now, std::nullopt);
    });
}

void Estimator::noteStreets()
{
    for (const auto& order : m_city.view().orders())
        begin(order);
    m_toRetime.clear();
    for (const auto& route : m_city.view().routes()) {
        if (!route.stops.empty())
            m_toRetime.push_back(route.id);
    }
}

void Estimator::noteRestaurant(const Restaurant& restaurant)
{
    const auto& place = m_city.placeOf(restaurant.id);
    const bool known = m_sites.contains(restaurant.id);
    if (std::exchange(m_sites[restaurant.id], place.point) == place.point || !known)
        return;
    for (const auto& order : m_city.view().orders()) {
        if (order.restaurantId != restaurant.id)
            continue;
        begin(order);
        if (order.courierId)
            m_toRetime.push_back(*order.courierId);
    }
}

void Estimator::noteDoor(OrderId id)
{
    if (const auto* order = m_city.view().orders().find(id))
        begin(*order);
}

void Estimator::noteCourier(CourierId id, bool onShift)
{
    const bool wasEmpty = m_onShift.empty();
    if (onShift)
        m_onShift.insert(id);
    else
        m_onShift.erase(id);
    if (wasEmpty == m_onShift.empty())
        return;
    for (const auto& order : m_city.view().orders()) {
        if (auto* estimate = m_estimates.find(order.id))
            estimate->stalled = isStalled(order);
    }
}

void Estimator::setReadyAt(const Order& order, Forecast& forecast, Time readyAt, Time now) const
{
    forecast.readyAt = readyAt;
    forecast.dueOutAt = dueOutAt(order, readyAt, m_city.settings(), now);
}

Time Estimator::arrivalWithoutCourier(const Forecast& forecast, Time now) const
{
    const Time usual = std::max(now, forecast.dueOutAt) + forecast.alone + m_lessons.usualDelay.value();
    return std::max(usual, forecast.outlook.value_or(usual));
}

bool Estimator::isStalled(const Order& order) const
{
    return order.isDelivery() && !order.courierId && (order.pinned || (m_onShift.empty() && !order.dueAt));
}

void Estimator::noteOrder(const Order& order, const Event& event, Time now)
{
    auto* known = m_forecasts.find(order.id);
    if (!order.isLive()) {
        // Against what is known by now, so that traffic and pace are not learned a second time here.
        // A dispatcher records a delivery when they hear of it, which says nothing of when it was.
        if (known && order.status == Status::Delivered && order.pickedUpAt && !order.readyInferred &&
            order.movedBy != Role::Dispatcher)
            m_lessons.usualDelay.learn(*order.closedAt - *order.readyAt - aloneTime(*known));
        m_forecasts.erase(order.id);
        m_estimates.erase(order.id);
        return;
    }
    auto& forecast = known ? *known : begin(order);
    setReadyAt(order, forecast, m_kitchens.readyAt(order, now), now);
    const bool edited = event.kind == EditOrder::info.name;
    if (edited)
        forecast.outlook.reset();
    if (std::exchange(forecast.courier, order.courierId) != order.courierId) {
        forecast.arrivalAt = forecast.outlook = std::nullopt;
        forecast.toPickup = forecast.toDoor = 1;
    }

    const bool justAccepted =
        order.status == Status::Accepted && order.acceptedAt == event.at && order.version == 1;
    publish(order, forecast, now, justAccepted || edited ? std::nullopt : std::optional(0ms));
}

void Estimator::expect(std::span<const dispatch::Outlook> outlooks)
{
    for (const auto& outlook : outlooks) {
        if (auto* forecast = m_forecasts.find(outlook.orderId))
            forecast->outlook = outlook.arrivalAt;
    }
}

void Estimator::retime()
{
    constexpr int mostRoutes = 60;
    for (int count = 0; count < mostRoutes && !m_toRetime.empty(); ++count) {
        if (const auto* route = m_city.view().routes().find(m_toRetime.front()))
            retime(*route, m_refreshedAt);
        m_toRetime.pop_front();
    }
}

void Estimator::retime(const Route& route, Time now)
{
    const auto start = m_city.whereaboutsOf(route, now);
    if (!start)
        return;
    const auto vehicle = m_city.vehicleOf(route.id);
    auto from = start->place;
    for (const auto& stop : route.stops) {
        auto& forecast = m_forecasts[stop.orderId];
        const bool pickup = stop.kind == StopKind::Pickup;
        const auto& to = pickup ? forecast.pickup : forecast.door;
        auto& correction = pickup ? forecast.toPickup : forecast.toDoor;
        correction = 1;
        if (const auto rough = m_city.travel().between(from, to, vehicle); rough > 30s) {
            const auto exact = m_city.travel().route(from.point, to.point, vehicle).duration();
            correction = static_cast<Correction>(std::clamp(toSeconds(exact) / toSeconds(rough), 0.4, 2.5));
        }
        from = to;
    }
}

void Estimator::refresh(Time now)
{
    const auto elapsed = now - std::exchange(m_refreshedAt, now);
    const auto& view = m_city.view();
    for (const auto& order : view.orders())
        setReadyAt(order, m_forecasts[order.id], m_kitchens.readyAt(order, now), now);
    const auto prefetchForecasts = [this](const Route& route) {
        for (const auto& stop : route.stops)
            m_forecasts.prefetch(stop.orderId);
    };
    m_city.forEachRoute(prefetchForecasts, [&](const Route& route) { timeRoute(route, now); });
    constexpr int lead = 8;
    Scout scout(view.orders(), lead, [this](const Order& order) {
        m_forecasts.prefetch(order.id);
        if (m_rides && order.courierId)
            m_rides->prefetchConductOf(*order.courierId);
    });
    for (const auto& order : view.orders()) {
        scout.advance();
        publish(order, m_forecasts.at(order.id), now, elapsed);
    }
}

void Estimator::timeRoute(const Route& route, Time now, std::span<const Detour> supposed)
{
    if (route.stops.empty())
        return;
    const auto start = *m_city.whereaboutsOf(route, now);
    const auto& settings = m_city.settings().dispatch;
    const bool silent = settings.silentAfter && start.silence >= *settings.silentAfter;
    const auto vehicle = m_city.vehicleOf(route.id);
    const double pace = m_lessons.couriers.pace(route.id);

    const auto* from = &start.place;
    auto leavesAt = start.leavesAt;
    const auto rideTo = [&](const geo::Place& to, Correction correction) {
        const auto& origin = *std::exchange(from, &to);
        if (&origin == &start.place && start.arrivedAt && origin.point == to.point)
            return *start.arrivedAt;
        return std::max(now, leavesAt +
                                 stretched(m_city.travel().between(origin, to, vehicle), pace * correction));
    };
    const auto makeDetours = [&](std::span<const Detour> detours, std::ptrdiff_t stopsMade) {
        for (const auto& detour : detours) {
            if (std::cmp_equal(stopsBefore(detour.kind, route.stops), stopsMade))
                leavesAt = rideTo(detour.place, 1) + settings.pickupService;
        }
    };
    for (auto stop = route.stops.begin(); stop != route.stops.end();) {
        makeDetours(m_city.detoursOf(route.id), stop - route.stops.begin());
        makeDetours(supposed, stop - route.stops.begin());
        auto& first = m_forecasts[stop->orderId];
        if (stop->kind == StopKind::Dropoff) {
            first.arrivalAt = std::max(now, rideTo(first.door, first.toDoor) + settings.dropoffService / 2);
            first.courierSilent = silent;
            leavesAt = *first.arrivalAt + settings.dropoffService / 2;
            ++stop;
            continue;
        }
        const auto arrivesAt = rideTo(first.pickup, first.toPickup);
        auto handoverAt = std::max<Time>(now, arrivesAt + first.halfPickup);
        const auto visit = stop;
        for (; stop != route.stops.end() && stop->kind == StopKind::Pickup; ++stop) {
            const auto& forecast = m_forecasts.at(stop->orderId);
            if (forecast.restaurant != first.restaurant)
                break;
            handoverAt = std::max(handoverAt, forecast.dueOutAt);
        }
        for (const auto& taken : std::span(visit, stop)) {
            auto& forecast = m_forecasts[taken.orderId];
            forecast.courierAt = arrivesAt;
            forecast.pickupAt = handoverAt;
        }
        leavesAt = handoverAt + first.halfPickup;
    }
}

void Estimator::publish(const Order& order, const Forecast& forecast, Time now, std::optional<Millis> elapsed)
{
    Estimate fresh{order.id, forecast.readyAt};
    if (!order.isDelivery()) {
        fresh.arrivalAt = forecast.readyAt;
    } else if (forecast.arrivalAt) {
        fresh.arrivalAt = *forecast.arrivalAt;
        if (!order.pickedUpAt) {
            fresh.courierAt = forecast.courierAt;
            fresh.pickupAt = forecast.pickupAt;
        }
    } else {
        fresh.arrivalAt = arrivalWithoutCourier(forecast, now);
    }

    auto& shown = m_estimates[order.id];
    if (shown.orderId && elapsed && order.isDelivery())
        fresh.arrivalAt = std::max(now, tracking::smoothed(shown.arrivalAt, fresh.arrivalAt, *elapsed));
    fresh.attention =
        attentionFor(order, {fresh.arrivalAt, troubleOfCourier(forecast), shown.attention, fresh.courierAt},
                     m_city.settings(), now);
    fresh.stalled = isStalled(order);
    shown = fresh;
}

Attention Estimator::troubleOfCourier(const Forecast& forecast) const
{
    if (forecast.arrivalAt && forecast.courierSilent)
        return Attention::CourierSilent;
    return m_rides && forecast.courier ? m_rides->conductOf(*forecast.courier).attention : Attention::None;
}

} // namespace tiffin::service
