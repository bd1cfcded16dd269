#include "service/live_city.h"

namespace tiffin::service {
namespace {

bool hasAcceptedStops(const Route& route)
{
    return std::ranges::any_of(route.stops, [](const Stop& stop) { return !stop.offered; });
}

} // namespace

void LiveCity::reset(const LiveSnapshot& snapshot, std::span<const AssignmentSpell> refusedOffers)
{
    m_view.reset(snapshot);
    m_zones.reset();
    for (const auto& restaurant : m_view.restaurants())
        index(LiveRow(restaurant));
    for (const auto& row : snapshot.rows)
        index(row);
    for (const auto& spell : refusedOffers)
        m_refusals[spell.orderId].push_back(spell.courierId);
}

void LiveCity::apply(const Event& event)
{
    m_view.apply(event);
    m_zones.note(event);
    for (const auto& change : event.changes) {
        if (!change.removed)
            index(change.row);
    }
    event.forEachRemoval<Order>([this](OrderId order) {
        m_doors.erase(order);
        m_refusals.erase(order);
    });
    event.forEachRemoval<Courier>([this](CourierId courier) {
        m_riders.erase(courier);
        m_positions.forget(courier);
    });
}

void LiveCity::index(const LiveRow& row)
{
    if (const auto* route = std::get_if<Route>(&row)) {
        m_riders[route->id].bound = !route->arrival && hasAcceptedStops(*route);
    } else if (const auto* details = std::get_if<OrderDetails>(&row)) {
        if (const auto* order = m_view.orders().find(details->id))
            m_doors[order->id] =
                details->dropoff ? m_travel->locate(*details->dropoff) : placeOf(order->restaurantId);
    } else if (const auto* offer = std::get_if<Offer>(&row)) {
        if (offer->state != OfferState::Declined && offer->state != OfferState::Lapsed)
            return;
        for (const auto order : offer->orderIds)
            m_refusals[order].push_back(offer->courierId);
    } else if (const auto* courier = std::get_if<Courier>(&row)) {
        m_riders[courier->id].vehicle = courier->vehicle;
    } else if (const auto* restaurant = std::get_if<Restaurant>(&row)) {
        m_restaurants[restaurant->id] = m_travel->locate(restaurant->location);
    } else if (const auto* trip = std::get_if<SideTrip>(&row)) {
        index(*trip);
    } else if (const auto* city = std::get_if<City>(&row)) {
        m_settings = city->settings;
    }
}

void LiveCity::index(const SideTrip& trip)
{
    auto& detours = m_detours[trip.courierId];
    const auto known = std::ranges::find(detours, trip.id, &Detour::id);
    if (known == detours.end() && trip.isLive())
        detours.push_back({trip.id, trip.kind, m_travel->locate(trip.place)});
    else if (known != detours.end() && !trip.isLive())
        detours.erase(known);
}

std::span<const Detour> LiveCity::detoursOf(CourierId courier) const
{
    const auto* detours = m_detours.find(courier);
    return detours ? *detours : std::span<const Detour>();
}

bool LiveCity::report(const Fix& fix, Time now)
{
    auto* rider = m_riders.find(fix.courierId);
    if (!rider || m_voicePlaces.contains(fix.courierId))
        return false;
    const auto* known = m_positions.find(fix.courierId);
    const auto earlier = known ? std::optional(*known) : std::nullopt;
    if (m_positions.report(fix, now) != geo::FixOutcome::Kept)
        return false;
    if (earlier && rider->bound)
        m_travel->observe(*earlier, fix, rider->vehicle);
    follow(*rider, m_travel->projection().toPlane(fix.location));
    return true;
}

bool LiveCity::movesVoiceCouriers(const Event& event) const
{
    return std::ranges::any_of(event.changes, [&](const Change& change) {
        if (const auto* route = std::get_if<Route>(&change.row))
            return m_voicePlaces.contains(route->id);
        const auto* courier = std::get_if<Courier>(&change.row);
        return courier && (courier->byVoice || m_voicePlaces.contains(courier->id));
    });
}

void LiveCity::setVoicePlaces(std::span<const fleet::VoicePlace> places)
{
    m_voicePlaces = {};
    for (const auto& place : places) {
        // The table may be ahead of the view, by another engine's commands.
        auto* rider = m_riders.find(place.fix.courierId);
        if (!rider)
            continue;
        m_voicePlaces[place.fix.courierId] = place;
        m_positions.forget(place.fix.courierId);
        follow(*rider, m_travel->projection().toPlane(place.fix.location));
    }
}

void LiveCity::follow(Rider& rider, geo::Point point)
{
    // Finding the road costs more than all else that a fix needs, and a few doors on it changes little.
    constexpr double sameSpot = 40;
    if (rider.locatedAt && geo::squaredDistance(*rider.locatedAt, point) < sameSpot * sameSpot) {
        rider.place.point = point;
        return;
    }
    rider.place = m_travel->locate(point);
    rider.locatedAt = point;
}

const geo::Place& LiveCity::placeOf(const Stop& stop) const
{
    return stop.kind == StopKind::Dropoff ? doorOf(stop.orderId)
                                          : placeOf(m_view.orders().at(stop.orderId).restaurantId);
}

void LiveCity::prefetchPlaceOf(const Stop& stop) const
{
    if (stop.kind == StopKind::Dropoff)
        m_doors.prefetch(stop.orderId);
    else
        m_view.orders().prefetch(stop.orderId);
}

std::span<const CourierId> LiveCity::refusalsOf(OrderId order) const
{
    const auto* refusals = m_refusals.find(order);
    return refusals ? *refusals : std::span<const CourierId>();
}

Time LiveCity::freeAt(const Route& route) const
{
    const auto& dispatch = m_settings.dispatch;
    const auto service =
        route.handoverKind == StopKind::Pickup ? dispatch.pickupService : dispatch.dropoffService;
    return route.handoverAt ? *route.handoverAt + service / 2 : Time();
}

Whereabouts LiveCity::whereaboutsByVoice(const Route& route, const fleet::VoicePlace& recorded,
                                         Time now) const
{
    const auto& rider = m_riders.at(route.id);
    const auto free = freeAt(route);
    if (const auto& arrival = route.arrival)
        return {arrival->restaurantId ? placeOf(*arrival->restaurantId) : doorOf(*arrival->orderId),
                std::max(now, free), arrival->at};
    return {rider.place, std::max(rider.bound ? recorded.setOffAt : now, free)};
}

std::optional<Whereabouts> LiveCity::whereaboutsOf(const Route& route, Time now) const
{
    if (const auto* recorded = m_voicePlaces.find(route.id))
        return whereaboutsByVoice(route, *recorded, now);
    const auto* fix = m_positions.find(route.id);
    if (!fix && route.stops.empty())
        return std::nullopt;
    const auto& rider = m_riders.at(route.id);
    const auto free = freeAt(route);
    Whereabouts where{fix ? rider.place : placeOf(route.stops.front()), std::max(now, free), std::nullopt,
                      fix ? std::max(0s, std::chrono::floor<Seconds>(now - fix->takenAt)) : neverHeard};

    if (const auto& arrival = route.arrival) {
        constexpr Metres wanderedOff = 150_m;
        const auto& spot =
            arrival->restaurantId ? placeOf(*arrival->restaurantId) : doorOf(*arrival->orderId);
        if (!fix || fix->takenAt <= arrival->at ||
            geo::distance(spot.point, rider.place.point) < wanderedOff) {
            where.place = spot;
            where.arrivedAt = arrival->at;
        }
    } else if (fix && route.waitAt && !m_settings.dispatch.divertCouriers && now >= free) {
        where.place = placeOf(*route.waitAt);
        const auto ride = m_travel->between(rider.place, where.place, rider.vehicle);
        where.arrivedAt = std::max(now, std::max(fix->takenAt, free) + ride);
        where.leavesAt = *where.arrivedAt;
    } else if (fix && rider.bound) {
        // They have ridden on since the fix.
        where.leavesAt = std::max(std::min(fix->takenAt, now), free);
    }
    return where;
}

} // namespace tiffin::service
