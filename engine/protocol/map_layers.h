#pragma once

#include "protocol/fleet.h"

namespace tiffin {

/// What the hexagons of a heat map hold.
///
/// - Balance: `count` orders that need a courier within ten minutes, by their restaurants, and `of` couriers
///   who are free by then. `value` is the first less the second.
/// - Forecast: `value` deliveries that are expected to start in the next half hour, by their restaurants.
/// - Lateness: `count` late ones `of` the live deliveries, by their drop-offs. `value` is the worst one's
/// minutes.
/// - Traffic: `value` is how many times longer riding takes than in free-flowing traffic.
TIFFIN_ENUM(HeatKind, Balance, Forecast, Lateness, Traffic)

struct HeatSpot {
    GeoPoint centre;
    double value = 0;
    int count = 0;
    int of = 0;
    TIFFIN_FIELDS(centre, value, count, of)

    bool operator==(const HeatSpot&) const = default;
};

struct GetHeatMap {
    static constexpr MessageInfo info{
        "get_heat_map", "GET /v1/layers/heat", {Role::Dispatcher, Role::Administrator}};
    using Reply = std::vector<HeatSpot>;
    HeatKind kind = HeatKind::Balance;
    TIFFIN_FIELDS(kind)
};

struct PlannerCell {
    /// Around its couriers and its unplaced orders.
    std::vector<GeoPoint> ring;
    int couriers = 0;
    int orders = 0;
    TIFFIN_FIELDS(ring, couriers, orders)
};

/// The parts of the map that the last plan searched one by one.
struct GetPlannerCells {
    static constexpr MessageInfo info{
        "get_planner_cells", "GET /v1/layers/cells", {Role::Dispatcher, Role::Administrator}};
    using Reply = std::vector<PlannerCell>;
    TIFFIN_FIELDS()
};

/// The offers of the last five minutes, whatever came of them: at most 500, the newest first.
struct ListRecentOffers {
    static constexpr MessageInfo info{
        "list_recent_offers", "GET /v1/layers/offers", {Role::Dispatcher, Role::Administrator}};
    using Reply = std::vector<Offer>;
    TIFFIN_FIELDS()
};

} // namespace tiffin
