#pragma once

#include "protocol/interventions.h"
#include "protocol/zones.h"
#include "tests/engine/expect.h"

namespace tiffin::test {

inline Actor priya()
{
    return Actor::dispatcher("Priya");
}

inline Actor omar()
{
    return Actor::dispatcher("Omar");
}

/// Orders for these doors, all in the courier's bag.
inline std::vector<OrderId> loadUp(Town& town, CourierId courier, std::initializer_list<geo::Point> doors)
{
    std::vector<OrderId> orders;
    for (const auto door : doors)
        orders.push_back(town.addReadyOrder(door));
    town.assign(orders, courier);
    for (const auto order : orders)
        town.must(Actor::courier(courier), MoveOrder{order, Status::Ready, Status::PickedUp});
    return orders;
}

inline OrderVersion seen(Town& town, OrderId order)
{
    return {order, town.order(order).version};
}

inline PlaceOrder::Dropoff doorAt(const Town& town, geo::Point point, const QString& address)
{
    return {town.locationOf(point).lat, town.locationOf(point).lon, address};
}

/// A square of 1 km around a point.
inline ZoneId addZone(Town& town, const QString& name, geo::Point middle)
{
    std::vector<GeoPoint> ring;
    for (const auto& [east, north] : {std::pair(-500, -500), {500, -500}, {500, 500}, {-500, 500}}) {
        auto corner = middle;
        corner.x += static_cast<decltype(corner.x)>(east);
        corner.y += static_cast<decltype(corner.y)>(north);
        ring.push_back(town.locationOf(corner));
    }
    return town.must(priya(), SaveZone{.zone = {name, {ring}}}).id;
}

inline std::vector<Intervention> historyOf(Town& town, OrderId order)
{
    return town.must(priya(), GetOrderInterventions{order}).interventions;
}

/// "hold release"
inline QString deedsOf(Town& town, OrderId order)
{
    QStringList kinds;
    for (const auto& done : historyOf(town, order))
        kinds << QString::fromStdString(nameOf(done.kind));
    return kinds.join(u' ');
}

/// The courier's unread messages, a line to each.
inline QString messagesTo(const Town& town, CourierId courier)
{
    QStringList lines;
    for (const auto& message : town.view().rows<CourierMessage>()) {
        if (message.courierId == courier)
            lines << message.text;
    }
    return lines.join(u'\n');
}

inline std::vector<SideTrip> sideTripsIn(const Town& town)
{
    const auto& trips = town.view().rows<SideTrip>();
    return {trips.begin(), trips.end()};
}

inline Time arrivalOf(const Town& town, OrderId order)
{
    return town.feed().estimates.at(order).arrivalAt;
}

inline bool agree(Time one, Time other)
{
    return std::chrono::abs(one - other) <= 5s;
}

} // namespace tiffin::test
