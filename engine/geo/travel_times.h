#pragma once

#include "geo/plane.h"

#include <span>
#include <vector>

namespace tiffin::geo {

/// A point that one TravelTimes has looked up, so that timing a ride from or to it needs no search.
struct Place {
    Point point;
    /// The source's own keys to the point's map cell, which depends on the roads that a vehicle may use.
    std::uint32_t cell = 0;
    std::uint32_t bicycleCell = 0;

    bool operator==(const Place&) const = default;
};

/// A ride along the streets.
struct Path {
    std::vector<Point> points;
    /// Seconds from the start to each point.
    std::vector<float> elapsed;

    Seconds duration() const { return elapsed.empty() ? 0s : roundSeconds(elapsed.back()); }
};

/// What has been learned about the traffic in one part of a city.
struct RegionTraffic {
    /// The token of the region's S2 cell, so that it still holds when the map is replaced.
    QString region;
    /// Whether it is about scooters and cars, rather than bicycles.
    bool motors = false;
    /// The riding seen there, the older counting for less, and what it would take in free-flowing traffic.
    double secondsTaken = 0;
    double secondsFree = 0;
    TIFFIN_FIELDS(region, motors, secondsTaken, secondsFree)

    bool operator==(const RegionTraffic&) const = default;
};

struct LearnedTraffic {
    Time correctedAt;
    std::vector<RegionTraffic> regions;
    TIFFIN_FIELDS(correctedAt, regions)

    bool operator==(const LearnedTraffic&) const = default;
};

/// Ground on which riding is said to take longer.
struct SlowGround {
    /// As a zone's. None is everywhere.
    std::vector<std::vector<GeoPoint>> rings;
    double factor = 1;

    bool operator==(const SlowGround&) const = default;
};

/// Where an engine gets its travel times. Any number of threads may call the const functions at once, and
/// their answers do not depend on what was asked before.
class TravelTimes {
public:
    virtual ~TravelTimes() = default;

    virtual const Projection& projection() const = 0;
    virtual Place locate(Point point) const = 0;
    Place locate(GeoPoint point) const { return locate(projection().toPlane(point)); }

    /// A quick estimate, with no route search once its cells are known. Zero from a place to itself.
    virtual Seconds between(const Place& from, const Place& to, Vehicle vehicle) const = 0;
    /// The exact route, in present traffic.
    virtual Path route(Point from, Point to, Vehicle vehicle) const = 0;

    /// Notes two fixes in a row of a courier who is riding. It may be called while others read.
    virtual void observe(const Fix& earlier, const Fix& later, Vehicle vehicle) = 0;
    /// Corrects the times by the speeds observed since the last call. Nobody may be reading meanwhile.
    virtual void correct(Time now) = 0;

    /// Replaces the slow ground; where two overlap, the slower holds. What is observed there counts as
    /// traffic only as far as the ground does not explain it. Nobody may be reading meanwhile.
    virtual void setSlowGround(std::span<const SlowGround>) {}
    /// Replaces the closed roads, each given as a line along it. Places that were looked up before stay good.
    /// Nobody may be reading meanwhile.
    virtual void setClosedRoads(std::span<const std::vector<GeoPoint>>) {}
    /// How many times longer riding takes around a point than in free-flowing traffic.
    virtual double slowdownAt(Point, Vehicle) const { return 1; }

    /// What the corrections so far rest on, to be kept over a restart.
    virtual LearnedTraffic learned() const { return {}; }
    /// Takes up where another source left off. Nobody may be reading meanwhile.
    virtual void restore(const LearnedTraffic&) {}
};

} // namespace tiffin::geo
