#pragma once

#include "geo/street_stretches.h"
#include "simulation/rush/setting.h"

namespace tiffin::simulation {

/// A bridge that is closed, or on a map whose riders cross none, a stretch of its busiest street.
class Roadblock {
public:
    /// Closes the one that most deliveries cross. Null if no delivery uses a street.
    static std::unique_ptr<Roadblock> make(const Setting& setting, Random random);

    const QString& name() const { return m_closed.name; }
    geo::Point middle() const { return m_middle; }

    /// Cuts a path short at the barrier, and says whether it met one.
    bool cut(geo::Path& path) const;
    geo::Path wayRound(geo::Point from, geo::Point to, Vehicle vehicle)
    {
        return m_router->route(from, to, vehicle);
    }

private:
    geo::Point m_middle;
    geo::StreetStretch m_closed;
    /// The streets with that closed.
    std::optional<geo::RoadGraph> m_graph;
    std::optional<geo::Router> m_router;
};

} // namespace tiffin::simulation
