#include "service/estimator.h"

namespace tiffin::service {

std::map<OrderId, Time> Estimator::foresee(const Supposition& supposed, Time now) const
{
    IdMap<OrderId, Estimate> unused;
    Estimator trial(m_city, m_kitchens, m_lessons, unused);
    const auto stops = supposed.route ? supposed.route->stops : std::vector<Stop>();
    for (const auto& stop : stops)
        trial.m_forecasts[stop.orderId] = m_forecasts.at(stop.orderId);

    std::map<OrderId, Time> arrivals;
    if (const auto& order = supposed.order) {
        auto& forecast = trial.m_forecasts[order->id] = m_forecasts.at(order->id);
        forecast.door = supposed.door.value_or(forecast.door);
        forecast.alone = aloneTime(forecast);
        forecast.outlook.reset();
        setReadyAt(*order, forecast, supposed.readyAt.value_or(forecast.readyAt), now);
        arrivals[order->id] = order->isDelivery() ? arrivalWithoutCourier(forecast, now) : forecast.readyAt;
    }
    if (stops.empty())
        return arrivals;
    if (supposed.exact)
        trial.retime(*supposed.route, now);
    trial.timeRoute(*supposed.route, now, supposed.detours);
    for (const auto& stop : stops)
        arrivals[stop.orderId] = *trial.m_forecasts.at(stop.orderId).arrivalAt;
    return arrivals;
}

void Estimator::foresee(OverridePreview& preview, std::span<const OrderId> named, Time now) const
{
    const auto& view = m_city.view();
    std::map<CourierId, Route> routes;
    for (const auto& change : preview.arrivals) {
        if (const auto courier = view.orders().at(change.orderId).courierId)
            routes.emplace(*courier, view.routes().at(*courier));
    }
    for (auto& [courier, route] : routes)
        std::erase_if(route.stops,
                      [&](const Stop& stop) { return std::ranges::count(named, stop.orderId) > 0; });
    if (const auto& trip = preview.assign)
        (routes[trip->courierId] = view.routes().at(trip->courierId)).stops = trip->stops;

    std::map<OrderId, Time> arrivals;
    for (const auto& [courier, route] : routes)
        arrivals.merge(foresee({.route = route}, now));
    for (auto& change : preview.arrivals) {
        if (change.before)
            change.before = m_estimates.at(change.orderId).arrivalAt;
        if (const auto after = arrivals.find(change.orderId); after != arrivals.end() && change.after)
            change.after = after->second;
    }
}

} // namespace tiffin::service
