#pragma once

#include "core/random.h"
#include "geo/road_travel.h"

namespace tiffin::test {

inline constexpr std::array everyVehicle{Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car};

/// What PointIndex::nearest must answer, found by looking at every point.
std::vector<std::uint32_t> nearestByBruteForce(std::span<const geo::Point> points, geo::Point centre,
                                               std::size_t count);

/// Doors beside the roads that every vehicle reaches, spread evenly along them.
std::vector<geo::Point> doorsOn(const geo::RoadGraph& graph, std::size_t count, Random& random);

/// How the matrix compares with exact routes.
struct Accuracy {
    /// The share of rides that it times to within 10% or 45 seconds.
    double shareClose = 0;
    double medianError = 0;
    /// The mean of its seconds less the route's.
    double bias = 0;
};

/// Over rides between doors that are under 3 km apart.
Accuracy accuracyOf(const geo::TravelTimes& estimate, const geo::TravelTimes& exact,
                    std::span<const geo::Point> doors, Vehicle vehicle, std::size_t rides);

} // namespace tiffin::test
