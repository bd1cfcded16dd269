#include "service/alerts/ride_watch.h"

#include "geo/line_spot.h"
#include "protocol/interventions.h"

namespace tiffin::service {
namespace {

/// More than a standing phone wanders, and than a rider is from the middle of their street.
constexpr Metres fixError = 40_m;
constexpr Metres asGoodAsThere = 150_m;
constexpr int searchesInARefresh = 40;

} // namespace

void RideWatch::refresh(Time now)
{
    m_searchesLeft = searchesInARefresh;
    std::erase_if(m_turnings, [&](const Turning& turning) { return turning.at < now - 15min; });
    IdMap<CourierId, GeoPoint> sideTrips;
    for (const auto& trip : m_city.view().rows<SideTrip>()) {
        const auto* route = m_city.view().routes().find(trip.courierId);
        if (route && !sideTrips.contains(route->id) && stopsBefore(trip.kind, route->stops) == 0)
            sideTrips[route->id] = trip.place;
    }
    const auto prepare = [this](const Route& route) {
        m_city.prefetchPlaceOf(route.stops.front());
        m_legs.prefetch(route.id);
    };
    m_city.forEachRoute(prepare, [&](const Route& route) {
        if (const auto target = targetOf(route, sideTrips.find(route.id)))
            follow(route, *target, now);
        else
            m_legs.erase(route.id);
    });
}

const RideWatch::Conduct& RideWatch::conductOf(CourierId courier) const
{
    static const Conduct ordinary;
    const auto* leg = m_legs.find(courier);
    return leg ? leg->conduct : ordinary;
}

std::optional<geo::Place> RideWatch::targetOf(const Route& route, const GeoPoint* sideTrip) const
{
    const auto next = std::ranges::find(route.stops, false, &Stop::offered);
    if (next == route.stops.end() || route.arrival || !m_city.positions().find(route.id))
        return std::nullopt;
    return sideTrip ? m_city.travel().locate(*sideTrip) : m_city.placeOf(*next);
}

/// Food that is far from ready needs nobody to set off.
bool RideWatch::mayLinger(const Route& route, Seconds ride, Time now) const
{
    const auto& next = *std::ranges::find(route.stops, false, &Stop::offered);
    const auto* estimate = m_feed.estimates.find(next.orderId);
    return next.kind == StopKind::Pickup && estimate && estimate->readyAt > now + ride + 2min;
}

void RideWatch::follow(const Route& route, const geo::Place& target, Time now)
{
    const auto here = m_city.whereaboutsOf(route, now)->place;
    const auto ride = m_city.travel().between(here, target, m_city.vehicleOf(route.id));
    auto& leg = m_legs[route.id];
    const bool known = !leg.trail.empty();
    // A new stop does not set a broken-down courier moving.
    if (!known || geo::distance(here.point, leg.stoodAt) > fixError ||
        geo::distance(here.point, target.point) < asGoodAsThere ||
        (leg.conduct.attention != Attention::Stationary && mayLinger(route, ride, now))) {
        leg.stoodAt = here.point;
        leg.conduct.movedAt = now;
    }
    if (std::exchange(leg.target, target.point) != target.point || !known) {
        leg.least = Seconds::max();
        leg.trail = {here.point};
    }
    followWay(leg, route.id, here.point, ride, now);

    const auto stoodFor = m_city.positions().find(route.id)->takenAt - leg.conduct.movedAt;
    leg.conduct.attention = stoodFor >= m_city.settings().alerts.stationaryAfter ? Attention::Stationary
                            : leg.conduct.shunned.empty()                        ? Attention::None
                                                                                 : Attention::OffRoute;
}

void RideWatch::followWay(Leg& leg, CourierId courier, geo::Point at, Seconds ride, Time now)
{
    constexpr auto backOnCourse = 90s;
    // The matrix knows only cells, so the spot where they turned may lie before the one that it thinks best.
    constexpr std::ptrdiff_t pointsKept = 16;
    const auto begin = [&] {
        leg.least = leg.most = ride;
        leg.nearestAt = at;
        leg.trail.erase(leg.trail.begin(), leg.trail.end() - std::min(std::ssize(leg.trail), pointsKept));
        leg.expected.clear();
        leg.conduct.shunned.clear();
    };
    const bool offRoute = !leg.conduct.shunned.empty();
    if (!offRoute && geo::distance(at, leg.trail.back()) > 10_m)
        leg.trail.push_back(at);
    leg.most = std::max(leg.most, ride);
    if (ride < leg.least || (offRoute && ride < leg.most - backOnCourse))
        return begin();

    const auto allowed = m_city.settings().alerts.offRouteBy;
    if (leg.expected.empty()) {
        if (geo::distance(at, leg.nearestAt) < allowed || m_searchesLeft-- <= 0)
            return;
        leg.expected = m_city.travel().route(leg.nearestAt, leg.target, m_city.vehicleOf(courier)).points;
    }
    leg.conduct.astray = geo::spotOn(leg.expected, at).away;
    // It was only the traffic that made the ride no shorter.
    if (leg.conduct.astray < fixError)
        return begin();
    if (!offRoute && leg.conduct.astray >= allowed)
        noteTurning(leg, courier, now);
}

void RideWatch::noteTurning(Leg& leg, CourierId courier, Time now)
{
    constexpr Metres stretch = 120_m;
    constexpr Metres onTheWay = 15_m;
    geo::LineSpot last{leg.expected.front(), {}, 1};
    const auto progressOf = [&](const geo::LineSpot& spot) {
        return std::pair(spot.ahead, geo::distance(leg.expected[spot.ahead - 1], spot.point));
    };
    for (const auto point : leg.trail) {
        if (const auto spot = geo::spotOn(leg.expected, point);
            spot.away < onTheWay && progressOf(spot) > progressOf(last))
            last = spot;
    }
    auto& shunned = leg.conduct.shunned;
    shunned = {last.point};
    for (auto index = last.ahead;
         index < leg.expected.size() && geo::distance(last.point, shunned.back()) < stretch; ++index)
        shunned.push_back(leg.expected[index]);
    leg.most = leg.least;
    m_turnings.push_back({courier, last.point, now});
}

} // namespace tiffin::service
