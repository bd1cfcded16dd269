#include "simulation/rush/job_board.h"

namespace tiffin::simulation {

JobBoard::JobBoard(RushStage& stage) : m_stage(stage)
{
    std::vector<geo::Point> points(stage.setting.venues.size());
    std::ranges::transform(stage.setting.venues, points.begin(), &Venue::point);
    m_venues = geo::PointIndex(points);

    stage.follow([this](const Event& event) {
        event.forEachPut<Order>([this](const Order& order) {
            if (!order.pooled || !awaitsPickup(order.status) || order.assignment == Assignment::Assigned)
                return m_pool.erase(order.id);
            const auto location = m_stage.view().restaurants().at(order.restaurantId).location;
            m_pool[order.id] = {order.id, order.restaurantId, m_stage.toPlane(location)};
        });
    });
}

bool JobBoard::accepts(Rider& rider, const Offer& offer, geo::Point at) const
{
    const auto& view = m_stage.view();
    double metres = 0;
    if (const auto* order = view.orders().find(offer.orderIds.back())) {
        const auto restaurant = m_stage.toPlane(view.restaurants().at(order->restaurantId).location);
        const auto door = Destination{.door = order->id}.location(view);
        metres = geo::distance(at, restaurant).value +
                 (door ? geo::distance(restaurant, m_stage.toPlane(*door)).value : 0);
    }
    // A long way is less welcome, and each further order or a bonus makes up for some of it.
    const double comfortable = rider.vehicle == Vehicle::Bicycle ? 3500 : 5000;
    const double pay = static_cast<double>(offer.orderIds.size()) + (offer.bonus.minor > 0 ? 2 : 0);
    const double reluctance =
        (1 - rider.willingness) * std::max(1.0, std::pow(metres / comfortable, 2)) / pay;
    return !rider.luck.chance(std::min(reluctance, 0.8));
}

OrderId JobBoard::bestInPool(const Rider& rider, geo::Point at) const
{
    const auto employer = rider.employer ? m_stage.restaurantOf(*rider.employer) : RestaurantId();
    auto reach = std::min(2000_m, m_stage.view().city().settings.poolRadius);
    OrderId best;
    for (const auto& pooled : m_pool) {
        if (const auto away = geo::distance(at, pooled.point);
            away < reach && (!employer || employer == pooled.restaurant)) {
            reach = away;
            best = pooled.order;
        }
    }
    return best;
}

RestaurantId JobBoard::hauntNear(geo::Point at, Random& luck) const
{
    const auto& venues = m_stage.setting.venues;
    const auto near = m_venues.nearest(at, 8);
    if (geo::distance(at, venues[near.front()].point) < 600_m)
        return {};
    const auto first = luck.pick(near);
    const auto second = luck.pick(near);
    return m_stage.restaurantOf(venues[first].ordersPerHour >= venues[second].ordersPerHour ? first : second);
}

} // namespace tiffin::simulation
