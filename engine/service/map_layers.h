#pragma once

#include "dispatch/planner.h"
#include "protocol/feed.h"
#include "protocol/map_layers.h"
#include "service/live_city.h"
#include "store/handlers.h"

namespace tiffin::service {

/// Answers the queries behind the map's layers. It does no work until one is asked.
class MapLayers {
public:
    MapLayers(const LiveCity& city, const Feed& feed) : m_city(city), m_feed(feed) {}

    /// It must outlive the handlers.
    void addQueries(store::Handlers& handlers);
    void note(const dispatch::Plan& plan) { m_cells = plan.cells; }

private:
    std::vector<HeatSpot> heatMap(store::Transaction& tx, HeatKind kind);
    std::vector<PlannerCell> plannerCells() const;
    const std::map<RestaurantId, double>& demand(store::Transaction& tx);

    const LiveCity& m_city;
    const Feed& m_feed;
    std::vector<dispatch::PlanCell> m_cells;
    std::map<RestaurantId, double> m_demand;
    Time m_demandAt;
};

} // namespace tiffin::service
