#pragma once

#include "simulation/rush/congestion.h"
#include "simulation/rush/riders.h"
#include "simulation/rush/roadblock.h"

namespace tiffin::simulation {

/// The streets as riders really find them: the traffic, the weather and whatever is closed.
class Roads {
public:
    Roads(const Setting& setting, Time startsAt, Random random);

    /// A rider who has not heard of the roadblock rides up to it, stands a while, and goes round.
    Ride rideOf(Rider& rider, geo::Point from, geo::Point to, Time now);

    void setRaining(bool raining) { m_raining = raining; }
    /// Null opens the road again.
    void setRoadblock(std::unique_ptr<Roadblock> roadblock);
    /// Takes a dispatcher's word that a road is closed. True if it is news of the roadblock, which every
    /// rider avoids from then on.
    bool hearOfClosure(std::span<const geo::Point> road);

private:
    geo::Path wayOf(const Rider& rider, geo::Point from, geo::Point to);

    Time m_startsAt;
    Congestion m_congestion;
    geo::Router m_router;
    bool m_raining = false;
    std::unique_ptr<Roadblock> m_roadblock;
    bool m_roadblockKnown = false;
};

} // namespace tiffin::simulation
