#pragma once

#include "core/id_map.h"
#include "geo/road_graph.h"
#include "geo/s2_cell.h"
#include "geo/slow_map.h"

#include <map>
#include <mutex>

namespace tiffin::geo {

/// Learns from couriers' fixes how much slower than free-flowing the traffic is, region by region, for motors
/// and for bicycles. The rules for threads are those of TravelTimes.
class Traffic {
public:
    /// The graph must outlive it.
    explicit Traffic(const RoadGraph& graph) : m_graph(&graph), m_router(graph) {}

    void observe(const Fix& earlier, const Fix& later, Vehicle vehicle);
    void correct(Time now);
    /// What has been learned beyond the slow ground.
    double slowdown(Point point, Vehicle vehicle) const;

    void setSlowGround(SlowMap ground);
    const SlowMap& slowGround() const { return m_slowGround; }

    LearnedTraffic learned() const;
    void restore(const LearnedTraffic& learned);

private:
    struct Region {
        bool motors = false;
        S2Cell cell;

        auto operator<=>(const Region&) const = default;
    };

    struct Riding {
        double secondsTaken = 0;
        double secondsFree = 0;
        /// The part of `secondsTaken` that slow ground accounts for.
        double secondsExplained = 0;

        void add(const Riding& other);
        /// A little riding moves the figure only a little from what was expected.
        double slowdown(double expected) const;
    };

    /// A courier's unbroken run of fixes.
    struct Stretch {
        CourierId courierId;
        Point start;
        Time startedAt;
        Time lastFixAt;
    };

    Region regionAt(Point point, Vehicle vehicle) const;
    void note(const Stretch& stretch, Point end, Vehicle vehicle);
    void sumUpCity();

    const RoadGraph* m_graph;
    std::map<Region, Riding> m_known;
    /// For bicycles, then motors.
    std::array<double, 2> m_citySlowdown{1, 1};
    Time m_correctedAt;
    SlowMap m_slowGround;

    std::mutex m_observing;
    Router m_router;
    IdMap<CourierId, Stretch> m_stretches;
    std::map<Region, Riding> m_fresh;
};

} // namespace tiffin::geo
