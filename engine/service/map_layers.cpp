#include "service/map_layers.h"

#include "geo/hexagons.h"
#include "protocol/local_time.h"
#include "tracking/demand.h"

namespace tiffin::service {
namespace {

using Heat = std::map<geo::Hexagon, HeatSpot>;

class StoredOrders final : public tracking::OrderHistory {
public:
    explicit StoredOrders(store::Transaction& tx) : m_tx(tx) {}

    std::optional<Time> firstAt() const override
    {
        return m_tx.value<Time>(
            "SELECT placed_at FROM orders WHERE city_id = :city ORDER BY placed_at LIMIT 1");
    }
    int count(Time from, Time to) const override
    {
        return *m_tx.value<int>(
            "SELECT COUNT(*) FROM orders WHERE city_id = :city AND placed_at >= ? AND placed_at < ?", from,
            to);
    }
    std::vector<RestaurantId> sample(Time from, Time to) const override
    {
        return m_tx.column<RestaurantId>(
            "SELECT CASE WHEN kind <> 'collection' AND due_at IS NULL THEN restaurant_id ELSE 0 END FROM "
            "orders "
            "WHERE city_id = :city AND placed_at >= ? AND placed_at < ? ORDER BY placed_at DESC LIMIT 4000",
            from, to);
    }

private:
    store::Transaction& m_tx;
};

HeatSpot& spotAt(Heat& heat, const geo::Place& place)
{
    return heat[geo::Hexagon::at(place.point)];
}

/// Where a courier will be free by a time, if they will.
std::optional<geo::Place> freeAt(const LiveCity& city, const Feed& feed, const Courier& courier, Time by)
{
    const auto& route = city.view().routes().at(courier.id);
    const auto where =
        courier.onShift && !courier.breakUntil ? city.whereaboutsOf(route, feed.at) : std::nullopt;
    if (!where || where->silence >= city.settings().dispatch.silentAfter.value_or(Seconds::max()))
        return std::nullopt;
    if (route.stops.empty())
        return where->place;
    const auto* last = feed.estimates.find(route.stops.back().orderId);
    return last && last->arrivalAt <= by ? std::optional(city.placeOf(route.stops.back())) : std::nullopt;
}

Heat balanceHeat(const LiveCity& city, const Feed& feed)
{
    Heat heat;
    const Time soon = feed.at + 10min;
    for (const auto& order : city.view().orders()) {
        const auto* estimate = feed.estimates.find(order.id);
        if (order.needsCourier() && estimate && estimate->readyAt <= soon)
            ++spotAt(heat, city.placeOf(order.restaurantId)).count;
    }
    for (const auto& courier : city.view().couriers()) {
        if (const auto place = freeAt(city, feed, courier, soon))
            ++spotAt(heat, *place).of;
    }
    for (auto& [hexagon, spot] : heat)
        spot.value = spot.count - spot.of;
    return heat;
}

Heat forecastHeat(const LiveCity& city, const std::map<RestaurantId, double>& demand, Time now)
{
    Heat heat;
    const auto end = now + tracking::forecastHorizon;
    for (const auto& [id, orders] : demand) {
        if (const auto* restaurant = city.view().restaurants().find(id);
            restaurant && !restaurant->isPaused(end))
            spotAt(heat, city.placeOf(id)).value += orders;
    }
    for (const auto& order : city.view().orders()) {
        if (order.isDelivery() && order.startAt > now && order.startAt <= end)
            ++spotAt(heat, city.placeOf(order.restaurantId)).value;
    }
    return heat;
}

Heat latenessHeat(const LiveCity& city, const Feed& feed)
{
    Heat heat;
    for (const auto& order : city.view().orders()) {
        const auto* estimate = feed.estimates.find(order.id);
        if (!order.isDelivery() || !estimate || order.startAt > feed.at)
            continue;
        auto& spot = spotAt(heat, city.doorOf(order.id));
        const double minutes = toSeconds(estimate->arrivalAt - order.targetAt) / 60;
        ++spot.of;
        spot.count += minutes > 0 ? 1 : 0;
        spot.value = std::max(spot.value, minutes);
    }
    return heat;
}

/// Around the restaurants, the doors and the couriers, for the vehicle that most of those on shift ride.
Heat trafficHeat(const LiveCity& city)
{
    Heat busy;
    std::array<int, vehicleKinds> riders{};
    for (const auto& restaurant : city.view().restaurants())
        spotAt(busy, city.placeOf(restaurant.id));
    for (const auto& order : city.view().orders())
        spotAt(busy, city.doorOf(order.id));
    for (const auto& fix : city.positions().all()) {
        spotAt(busy, {city.travel().projection().toPlane(fix.location)});
        ++riders[static_cast<std::size_t>(city.vehicleOf(fix.courierId))];
    }
    auto heat = busy;
    for (const auto& [hexagon, spot] : busy) {
        for (const auto neighbour : hexagon.neighbours())
            heat.try_emplace(neighbour);
    }
    const auto vehicle = static_cast<Vehicle>(std::ranges::max_element(riders) - riders.begin());
    for (auto& [hexagon, spot] : heat)
        spot.value = city.travel().slowdownAt(hexagon.centre(), vehicle);
    return heat;
}

Result<std::vector<Offer>> listRecentOffers(store::Transaction& tx, const ListRecentOffers& /*query*/)
{
    auto offers = tx.select<Offer>("id > 0 ORDER BY id DESC LIMIT 500");
    std::erase_if(offers,
                  [&](const Offer& offer) { return !offer.isLive() && offer.madeAt < tx.now() - 5min; });
    return offers;
}

} // namespace

void MapLayers::addQueries(store::Handlers& handlers)
{
    handlers.add<GetHeatMap>([this](store::Transaction& tx, const GetHeatMap& query) {
        return Result<GetHeatMap::Reply>(heatMap(tx, query.kind));
    });
    handlers.add<GetPlannerCells>([this](store::Transaction&, const GetPlannerCells&) {
        return Result<GetPlannerCells::Reply>(plannerCells());
    });
    handlers.add(listRecentOffers);
}

std::vector<HeatSpot> MapLayers::heatMap(store::Transaction& tx, HeatKind kind)
{
    auto heat = kind == HeatKind::Balance    ? balanceHeat(m_city, m_feed)
                : kind == HeatKind::Forecast ? forecastHeat(m_city, demand(tx), tx.now())
                : kind == HeatKind::Lateness ? latenessHeat(m_city, m_feed)
                                             : trafficHeat(m_city);
    std::vector<HeatSpot> spots;
    for (auto& [hexagon, spot] : heat) {
        spot.centre = m_city.travel().projection().toGlobe(hexagon.centre());
        spot.value = std::round(spot.value * 100) / 100;
        spots.push_back(spot);
    }
    return spots;
}

const std::map<RestaurantId, double>& MapLayers::demand(store::Transaction& tx)
{
    if (std::chrono::abs(tx.now() - m_demandAt) >= 1min) {
        m_demand = tracking::forecastDemand(StoredOrders(tx), tx.now(), timeZoneOf(tx.city()));
        m_demandAt = tx.now();
    }
    return m_demand;
}

std::vector<PlannerCell> MapLayers::plannerCells() const
{
    std::vector<PlannerCell> cells;
    cells.reserve(m_cells.size());
    for (const auto& cell : m_cells)
        cells.push_back({m_city.travel().projection().lineToGlobe(geo::hullOf(cell.members)), cell.couriers,
                         cell.orders});
    return cells;
}

} // namespace tiffin::service
