#pragma once

#include "geo/road_graph.h"
#include "geo/travel_times.h"

#include <memory>

namespace tiffin::geo {

/// Travel times along a city's streets: a cell-to-cell matrix for each vehicle kind, built part by part as it
/// is asked, and corrected by the speeds that couriers really make.
class RoadTravel final : public TravelTimes {
public:
    explicit RoadTravel(std::shared_ptr<const RoadGraph> graph);
    ~RoadTravel() override;

    using TravelTimes::locate;
    const Projection& projection() const override;
    /// The place's `cell` also records the walk from the road, so neighbours need not share one.
    Place locate(Point point) const override;
    Seconds between(const Place& from, const Place& to, Vehicle vehicle) const override;
    Path route(Point from, Point to, Vehicle vehicle) const override;

    void observe(const Fix& earlier, const Fix& later, Vehicle vehicle) override;
    void correct(Time now) override;
    void setSlowGround(std::span<const SlowGround> ground) override;
    void setClosedRoads(std::span<const std::vector<GeoPoint>> lines) override;
    double slowdownAt(Point point, Vehicle vehicle) const override;
    LearnedTraffic learned() const override;
    void restore(const LearnedTraffic& learned) override;

    /// Builds the whole matrix ahead of need. It changes no answer.
    void warmAll(unsigned threads) const;

    /// How many times longer riding takes around a place than in free-flowing traffic.
    double slowdown(const Place& place, Vehicle vehicle) const;
    /// The memory that the parts built so far take.
    std::size_t matrixBytes() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace tiffin::geo
