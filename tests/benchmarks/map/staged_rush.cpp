#include "tests/benchmarks/map/staged_rush.h"

#include "client/suggested_zones.h"
#include "geo/hexagons.h"
#include "protocol/dispatch.h"
#include "ui/map/glide.h"

#include <QTimer>

namespace tiffin::test {

namespace {

constexpr Seconds reportEvery = 4s;
constexpr double ridingSpeed = 5;

} // namespace

StagedRush::StagedRush(std::shared_ptr<const geo::StreetMap> map, RushSize size)
    : m_map(std::move(map)),
      m_size(size),
      m_graph(std::make_shared<geo::RoadGraph>(*m_map)),
      m_travel(m_graph),
      m_now(std::chrono::sys_days(std::chrono::year(2026) / 6 / 5) + 19h),
      m_opensAt(m_now - steps.back().second)
{
    populate();
    addZones();
    takeDueSteps();
    refreshFeed();
}

geo::Point StagedRush::spotNear(geo::Point point, Metres reach)
{
    while (true) {
        const auto spot = point + geo::Point{m_random.normal(0, 1), m_random.normal(0, 1)} * reach.value;
        if (const auto snap = m_graph->snap(spot, Vehicle::Scooter, 100_m))
            return snap->point;
    }
}

void StagedRush::populate()
{
    LiveSnapshot snapshot{.rows = {City{CityId{1}, m_map->name, "UTC"}}};
    std::vector<geo::Point> kitchens;
    for (int number = 1; number <= m_size.restaurants; ++number) {
        const auto point =
            kitchens.emplace_back(spotNear(m_map->bounds.centre(), {m_map->bounds.width() / 4}));
        snapshot.rows.emplace_back(Restaurant{RestaurantId{number}, QString("Kitchen %1").arg(number),
                                              m_map->projection.toGlobe(point)});
    }
    for (int number = 1; number <= m_size.couriers; ++number) {
        const CourierId id{number};
        snapshot.rows.emplace_back(Courier{.id = id,
                                           .name = QString("Courier %1").arg(number),
                                           .vehicle = static_cast<Vehicle>(number % vehicleKinds),
                                           .onShift = true});
        snapshot.rows.emplace_back(Route{id});
        const auto from = spotNear(kitchens[restaurantOf(id).value - 1], 700_m);
        auto beat = m_travel.route(from, spotNear(from, 200_m), Vehicle::Bicycle).points;
        beat.insert(beat.begin(), from);
        m_beats.emplace_back(std::move(beat));
    }
    m_view.reset(snapshot);
}

Time StagedRush::placedAt(OrderId order) const
{
    return m_opensAt + Millis(steps.back().second) * order.value / m_size.liveOrders;
}

CourierId StagedRush::courierOf(OrderId order) const
{
    // Seven orders make five trips.
    return {order.value * 5 / 7 % m_size.couriers + 1};
}

RestaurantId StagedRush::restaurantOf(CourierId courier) const
{
    return {static_cast<std::int64_t>(Random(courier.value).below(m_size.restaurants)) + 1};
}

void StagedRush::advance(Millis span)
{
    m_now += span;
    takeDueSteps();
    if (m_now - m_feed.at >= 1s)
        refreshFeed();
}

void StagedRush::takeDueSteps()
{
    for (std::size_t step = 0; step < steps.size(); ++step) {
        const auto [status, after] = steps[step];
        while (placedAt({m_taken[step] + 1}) + after <= m_now) {
            Event event{CityId{1}, m_view.sequence() + 1, m_now};
            const OrderId id{++m_taken[step]};
            status == Status::Placed ? place(id, event) : takeStep(id, status, event);
            m_view.apply(event);
            emit eventApplied(event);
        }
    }
}

void StagedRush::place(OrderId id, Event& event)
{
    const auto& restaurant = m_view.restaurants().at(restaurantOf(courierOf(id)));
    const auto door = spotNear(m_map->projection.toPlane(restaurant.location), 1200_m);
    event.changes = {{Order{.id = id,
                            .number = static_cast<int>(id.value),
                            .restaurantId = restaurant.id,
                            .itemCount = 2,
                            .placedAt = placedAt(id),
                            .startAt = placedAt(id),
                            .targetAt = placedAt(id) + 45min}},
                     {OrderDetails{.id = id,
                                   .customerName = QString("Customer %1").arg(id.value),
                                   .dropoff = m_map->projection.toGlobe(door)}}};
}

void StagedRush::takeStep(OrderId id, Status status, Event& event)
{
    auto order = m_view.orders().at(id);
    auto route = m_view.routes().at(courierOf(id));
    order.status = status;
    if (status == Status::Preparing) {
        order.assignment = Assignment::Assigned;
        order.courierId = route.id;
        route.stops.insert(route.stops.begin(), {StopKind::Pickup, id});
        route.stops.push_back({StopKind::Dropoff, id});
    } else if (status >= Status::PickedUp) {
        std::erase(route.stops, Stop{status == Status::PickedUp ? StopKind::Pickup : StopKind::Dropoff, id});
    }
    event.changes = {{order}, {route}};
    if (status == Status::Delivered) {
        event.changes.insert(event.changes.end(), {{Order{id}, true}, {OrderDetails{id}, true}});
        m_feed.estimates.erase(id);
    }
}

Fix StagedRush::fixOf(CourierId courier) const
{
    const auto& beat = m_beats[courier.value - 1];
    const auto placeAt = [&](Time time) {
        const double ridden = toSeconds(time - m_opensAt) * ridingSpeed;
        return beat.at(std::abs(std::remainder(ridden, 2 * beat.length() + 1)));
    };
    const bool silent = courier.value % 200 == 0;
    const auto second = std::chrono::floor<Seconds>(m_now);
    const Time at = silent ? m_opensAt + 35min
                           : second - (second.time_since_epoch() + Seconds(courier.value)) % reportEvery;
    return {courier, m_map->projection.toGlobe(placeAt(at)), at, ridingSpeed,
            ui::map::headingFrom(placeAt(at - 1s), placeAt(at))};
}

void StagedRush::refreshFeed()
{
    for (const auto& courier : m_view.couriers()) {
        if (auto& fix = m_feed.positions[courier.id]; m_now - fix.takenAt >= reportEvery)
            fix = fixOf(courier.id);
    }
    for (const auto& order : m_view.orders()) {
        m_feed.estimates[order.id] = {.orderId = order.id,
                                      .readyAt = order.placedAt + 18min,
                                      .arrivalAt = order.placedAt + steps.back().second,
                                      .attention =
                                          order.id.value % 50 == 0 ? Attention::Late : Attention::None};
    }
    m_feed.at = m_now;
    emit feedChanged();
}

OrderId StagedRush::aBatchedOrder() const
{
    const auto batch =
        std::ranges::find_if(m_view.routes(), [](const Route& route) { return route.stops.size() == 4; });
    return batch->stops.back().orderId;
}

void StagedRush::addZones()
{
    Event event{.sequence = m_view.sequence() + 1};
    for (const auto& zone : suggestedZones(*this).zones)
        event.changes.push_back({Zone{ZoneId{std::ssize(event.changes) + 1}, zone.name, zone.rings}});
    m_view.apply(event);
}

std::vector<HeatSpot> StagedRush::heatMap()
{
    std::set<geo::Hexagon> hexagons;
    for (const auto& restaurant : m_view.restaurants()) {
        for (const auto hexagon :
             geo::Hexagon::at(m_map->projection.toPlane(restaurant.location)).neighbours())
            hexagons.insert(hexagon);
    }
    std::vector<HeatSpot> spots;
    for (const auto hexagon : hexagons) {
        const auto orders = static_cast<int>(m_random.below(8));
        spots.push_back({m_map->projection.toGlobe(hexagon.centre()), orders - 3.0, orders, 3});
    }
    return spots;
}

std::vector<Offer> StagedRush::offers() const
{
    std::vector<Offer> offers;
    for (const auto& order : m_view.orders()) {
        if (order.courierId && !order.pickedUpAt && offers.size() < 500)
            offers.push_back({.courierId = *order.courierId, .orderIds = {order.id}});
    }
    return offers;
}

void StagedRush::submit(Request request, ReplyHandler done)
{
    AnyReply reply = Error{ErrorCode::NotFound, "A staged rush has no engine."};
    if (const auto* query = std::any_cast<TracePath>(&request.body)) {
        const auto& projection = m_map->projection;
        TracePath::Reply legs(query->points.size() - 1);
        for (std::size_t leg = 0; leg < legs.size(); ++leg) {
            const auto path = m_travel.route(projection.toPlane(query->points[leg]),
                                             projection.toPlane(query->points[leg + 1]), query->vehicle);
            for (const auto point : path.points)
                legs[leg].push_back(projection.toGlobe(point));
        }
        reply = std::any(std::move(legs));
    } else if (std::any_cast<GetHeatMap>(&request.body)) {
        reply = std::any(heatMap());
    } else if (std::any_cast<ListRecentOffers>(&request.body)) {
        reply = std::any(offers());
    }
    if (done)
        QTimer::singleShot(0, this, [done = std::move(done), reply] { done(reply); });
}

} // namespace tiffin::test
