#include "ui/map/scene.h"

#include "geo/street_map.h"

namespace tiffin::ui::map {

namespace {

constexpr float walkingPace = 0.5F;

template <class Mark>
const Mark* markOf(const std::vector<Mark>& marks, decltype(Mark::id) id)
{
    const auto mark = std::ranges::lower_bound(marks, id, {}, &Mark::id);
    return mark != marks.end() && mark->id == id ? &*mark : nullptr;
}

void readStops(CourierMark& mark, std::span<const Stop> stops)
{
    int load = 0;
    bool busy = false;
    for (const auto& stop : stops) {
        load += stop.kind == StopKind::Dropoff ? 1 : -1;
        busy = busy || !stop.offered;
    }
    mark.load = static_cast<std::uint8_t>(std::clamp(load, 0, 99));
    mark.state = load > 0        ? CourierState::Delivering
                 : busy          ? CourierState::Collecting
                 : stops.empty() ? CourierState::Idle
                                 : CourierState::Offered;
}

} // namespace

Scene::Scene(const Client& client) : m_client(client), m_projection(client.streetMap()->projection) {}

void Scene::reset()
{
    m_projection = m_client.streetMap()->projection;
    m_couriers.clear();
    m_dropoffs.clear();
    m_restaurants.clear();
}

void Scene::readCouriers()
{
    const auto& view = m_client.view();
    const auto now = m_client.now();
    const auto silentAfter =
        view.rows<City>().empty() ? std::nullopt : view.city().settings.dispatch.silentAfter;

    std::swap(m_couriers, m_formerCouriers);
    m_couriers.clear();
    m_movesUntil = {};
    auto former = m_formerCouriers.begin();
    for (const auto& fix : m_client.feed().positions) {
        const auto* courier = view.couriers().find(fix.courierId);
        const auto* route = view.routes().find(fix.courierId);
        const auto stops = route ? std::span(route->stops) : std::span<const Stop>();
        if (!courier || (!courier->onShift && stops.empty()))
            continue;

        while (former != m_formerCouriers.end() && former->id < fix.courierId)
            ++former;
        const bool known = former != m_formerCouriers.end() && former->id == fix.courierId;
        auto& mark = m_couriers.emplace_back(known ? *former : CourierMark{fix.courierId});
        mark.vehicle = courier->vehicle;
        readStops(mark, stops);
        const bool reports = silentAfter && !courier->byVoice;
        if (reports)
            follow(mark, fix, now);
        else
            reckon(mark, fix, route);
        if (reports && now - fix.takenAt >= *silentAfter) {
            mark.state = CourierState::Silent;
            mark.heading = -1;
        }
        m_movesUntil = std::max(m_movesUntil, mark.glide.end);
    }
}

void Scene::follow(CourierMark& mark, const Fix& fix, Time now) const
{
    if (fix.takenAt == mark.heardAt)
        return;
    const auto place = m_projection.toPlane(fix.location);
    mark.glide = mark.glide.catchingUp(place, fix.takenAt - mark.heardAt, now - fix.takenAt, now);
    mark.heardAt = fix.takenAt;
    // A phone at rest wanders by a few metres, which must not spin its marker.
    const bool stands = fix.speed >= 0 && fix.speed < walkingPace;
    if (!stands && geo::squaredDistance(mark.glide.from, place) > 25)
        mark.heading = headingFrom(mark.glide.from, place);
    else
        mark.heading = fix.speed >= walkingPace ? fix.heading : -1;
}

/// Where couriers are taken to be always heard from, a fix comes only on standing or setting off.
void Scene::reckon(CourierMark& mark, const Fix& fix, const Route* route) const
{
    const auto place = m_projection.toPlane(fix.location);
    // The route may change on the way, but the courier goes on to the goal that they set off for.
    if (fix.takenAt == mark.heardAt && mark.heading >= 0 && mark.glide.from == place && fix.speed > 0)
        return;
    mark.heardAt = fix.takenAt;
    mark.glide = Glide::standingAt(place);
    mark.heading = -1;
    if (fix.speed <= 0 || !route)
        return;

    const auto setsOffFor = [&](std::optional<geo::Point> goal) {
        if (!goal || *goal == place || !headsFor(fix, place, *goal))
            return false;
        mark.glide = Glide::settingOff(fix, place, *goal);
        mark.heading = headingFrom(place, *goal);
        return true;
    };
    if ((!route->stops.empty() && setsOffFor(placeOf(route->stops.front()))) ||
        setsOffFor(placeOf(route->waitAt)))
        return;
    if (fix.heading < 0)
        return;
    // Seen too late for the route to tell: the nearest restaurant straight ahead is the safe guess.
    std::optional<geo::Point> nearest;
    for (const auto& restaurant : m_client.view().restaurants()) {
        const auto goal = m_projection.toPlane(restaurant.location);
        if (goal != place && headsFor(fix, place, goal) &&
            (!nearest || geo::distance(place, goal) < geo::distance(place, *nearest)))
            nearest = goal;
    }
    setsOffFor(nearest);
}

void Scene::readPlaces()
{
    const auto& view = m_client.view();
    const auto& estimates = m_client.feed().estimates;
    IdMap<RestaurantId, int> waiting;
    m_dropoffs.clear();
    for (const auto& order : view.orders()) {
        if (order.status < Status::PickedUp)
            ++waiting[order.restaurantId];
        const auto* details = view.details().find(order.id);
        if (!details || !details->dropoff)
            continue;
        const auto* estimate = estimates.find(order.id);
        m_dropoffs.push_back({order.id, m_projection.toPlane(*details->dropoff),
                              order.assignment == Assignment::Assigned,
                              estimate ? estimate->attention : Attention::None});
    }

    const auto now = m_client.now();
    m_restaurants.clear();
    for (const auto& restaurant : view.restaurants()) {
        const auto* count = waiting.find(restaurant.id);
        m_restaurants.push_back({restaurant.id, m_projection.toPlane(restaurant.location), count ? *count : 0,
                                 restaurant.isPaused(now)});
    }
}

const CourierMark* Scene::find(CourierId courier) const
{
    return markOf(m_couriers, courier);
}

const RestaurantMark* Scene::find(RestaurantId restaurant) const
{
    return markOf(m_restaurants, restaurant);
}

std::optional<geo::Point> Scene::placeOf(const Stop& stop) const
{
    const auto& view = m_client.view();
    if (stop.kind == StopKind::Pickup) {
        const auto* order = view.orders().find(stop.orderId);
        return order ? placeOf(order->restaurantId) : std::nullopt;
    }
    const auto* details = view.details().find(stop.orderId);
    if (!details || !details->dropoff)
        return std::nullopt;
    return m_projection.toPlane(*details->dropoff);
}

std::optional<geo::Point> Scene::placeOf(std::optional<RestaurantId> restaurant) const
{
    const auto* row = m_client.view().restaurants().find(restaurant);
    if (!row)
        return std::nullopt;
    return m_projection.toPlane(row->location);
}

} // namespace tiffin::ui::map
