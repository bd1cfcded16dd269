#pragma once

#include "geo/slow_map.h"

#include <array>

namespace tiffin::geo {

/// The defaults suit a city with no map: usual speeds in town, less a quarter for the streets' detours.
struct PlaneSpeeds {
    /// Along the straight line, by Vehicle.
    std::array<double, vehicleKinds> metresPerSecond{3.2, 5.0, 4.6};
    /// Every ride takes a whole number of these.
    Seconds roundUpTo = 1s;
};

/// Straight-line travel at fixed speeds, for recorded days and for cities with no map.
class PlaneTravel final : public TravelTimes {
public:
    explicit PlaneTravel(Projection projection = Projection(), PlaneSpeeds speeds = {});

    using TravelTimes::locate;
    const Projection& projection() const override { return m_projection; }
    Place locate(Point point) const override { return {point}; }
    Seconds between(const Place& from, const Place& to, Vehicle vehicle) const override;
    /// The straight line, ridden evenly over the rounded time.
    Path route(Point from, Point to, Vehicle vehicle) const override;

    void observe(const Fix&, const Fix&, Vehicle) override {}
    void correct(Time) override {}
    void setSlowGround(std::span<const SlowGround> ground) override { m_slow = {m_projection, ground}; }
    double slowdownAt(Point point, Vehicle) const override { return m_slow.at(point); }

private:
    Projection m_projection;
    Seconds m_step;
    std::array<double, vehicleKinds> m_stepsPerMetre{};
    SlowMap m_slow;
};

} // namespace tiffin::geo
