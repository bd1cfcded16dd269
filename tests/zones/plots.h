#pragma once

#include "protocol/order_taking.h"
#include "protocol/zones.h"
#include "tests/support/town.h"

namespace tiffin::test {

/// A ring around a box of the town's plane.
inline std::vector<GeoPoint> ringAround(const Town& town, geo::Point min, geo::Point max)
{
    return {town.locationOf(min), town.locationOf({max.x, min.y}), town.locationOf(max),
            town.locationOf({min.x, max.y})};
}

/// From 500 m to 3 km north of Spice Route, around the usual drop-off.
inline ZoneDraft northZone(const Town& town)
{
    return {"North", {ringAround(town, {-1000, 500}, {1000, 3000})}};
}

inline ZoneId addZone(Town& town, const ZoneDraft& zone)
{
    return town.must(Actor::dispatcher(), SaveZone{.zone = zone}).id;
}

inline Quote quoteFor(Town& town, geo::Point dropoff = {0, 1000})
{
    return town.must(Actor::dispatcher(), QuoteOrder{.restaurantId = town.restaurant(),
                                                     .dropoff = town.locationOf(dropoff),
                                                     .lines = town.draftOrder().lines});
}

/// A river runs north at x = 500, with Near Bridge at y = 0 and Far Bridge at y = 2000, and streets on its
/// banks.
inline geo::StreetMap riverTown()
{
    geo::StreetMap map{.projection = geo::Projection({18.52, 73.85}), .bounds = {{-600, -200}, {1600, 2200}}};
    const auto add = [&](const QString& name, geo::Point from, geo::Point to, bool bridge = false) {
        auto& street = map.streets.emplace_back(geo::Street{.name = name, .bridge = bridge});
        const int steps = qRound(geo::distance(from, to).value / 200);
        for (int step = 0; step <= steps; ++step) {
            const auto between = from + (to - from) * (static_cast<double>(step) / steps);
            const geo::Point point{std::round(between.x), std::round(between.y)};
            street.nodes.push_back(
                static_cast<std::uint32_t>(std::ranges::find(map.nodes, point) - map.nodes.begin()));
            if (street.nodes.back() == map.nodes.size())
                map.nodes.push_back(point);
        }
    };
    for (const double x : {-400, 0, 400, 600, 1000, 1400})
        add(QString("Avenue %1").arg(x), {x, 0}, {x, 2000});
    for (const double y : {0, 400, 1200, 2000}) {
        add(QString("West Street %1").arg(y), {-400, y}, {400, y});
        add(QString("East Street %1").arg(y), {600, y}, {1400, y});
    }
    add("Near Bridge", {400, 0}, {600, 0}, true);
    add("Far Bridge", {400, 2000}, {600, 2000}, true);
    return map;
}

} // namespace tiffin::test
