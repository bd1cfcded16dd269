#pragma once

#include "geo/grid.h"
#include "geo/landmarks.h"
#include "geo/street_map.h"
#include "geo/travel_times.h"

#include <array>
#include <limits>
#include <optional>
#include <span>

namespace tiffin::geo {

/// Between a door and the road.
inline constexpr double walkingMetresPerSecond = 1.5;

/// The spot on the roads that is nearest to some point.
struct Snap {
    Point point;
    /// From the point that was asked about.
    Metres distance;
    /// An index into RoadGraph::roads().
    std::uint32_t road = 0;
    /// The share of that road's length that lies before the spot.
    double along = 0;
};

/// A city's streets as a directed graph for each vehicle kind, timed in free-flowing traffic.
///
/// Each kind keeps only its largest strongly connected part, so any spot that it snaps to can be reached from
/// any other. The graph never changes and does not refer to its map; threads share it freely.
class RoadGraph {
public:
    /// A stretch of one street between two junctions. A long one is cut into several.
    struct Road {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::uint32_t firstBend = 0;
        std::uint32_t bendCount = 0;
        RoadRank rank = RoadRank::Residential;
        /// Seconds from end to end by Vehicle, the wait at the far junction included.
        std::array<float, vehicleKinds> forward{};
        std::array<float, vehicleKinds> backward{};

        bool isOpenTo(Vehicle vehicle) const
        {
            const auto kind = static_cast<std::size_t>(vehicle);
            return forward[kind] != impassable || backward[kind] != impassable;
        }
    };

    /// A point of a road's shape, its two ends included.
    struct Bend {
        Point point;
        float along = 0;
        std::uint32_t road = 0;
    };

    static constexpr Metres anywhere{std::numeric_limits<double>::infinity()};

    explicit RoadGraph(const StreetMap& map);

    const Projection& projection() const { return m_projection; }
    const Box& bounds() const { return m_bounds; }

    /// Nobody stops on a motorway, so only a point that is on one snaps to it.
    std::optional<Snap> snap(Point point, Vehicle vehicle, Metres within = anywhere) const;
    /// Whether every vehicle kind gets within a short walk of the point.
    bool reaches(Point point) const;

    /// The roads that run along any of the lines, in rising order. Those that only cross one are left out.
    std::vector<std::uint32_t> roadsAlong(std::span<const std::vector<Point>> lines) const;
    /// The same junctions and roads, with no riding on those given. They can still be walked to a door, and
    /// walked through where there is no other way, so every spot can still be reached.
    RoadGraph withClosed(std::span<const std::uint32_t> closed) const;

    std::span<const Point> junctions() const { return m_junctions; }
    std::span<const Road> roads() const { return m_roads; }
    std::span<const Bend> shapeOf(const Road& road) const
    {
        return {&m_bends[road.firstBend], road.bendCount};
    }
    const Network& network(Vehicle vehicle) const { return m_networks[static_cast<std::size_t>(vehicle)]; }
    const Landmarks& landmarks(Vehicle vehicle) const
    {
        return m_landmarks[static_cast<std::size_t>(vehicle)];
    }

private:
    void addRoad(const StreetMap& map, const Street& street, std::span<const std::uint32_t> nodes,
                 std::span<const std::uint32_t> junctionOfNode);
    void addJunctionWaits();
    /// `barred` is empty, or says of each road whether rides may not pass through it.
    void link(Vehicle vehicle, const std::vector<bool>& barred = {});
    void close(Vehicle vehicle, std::span<const std::uint32_t> closed);
    void closeAllButLargestPart(Vehicle vehicle);
    void indexBends();
    void snapInSquare(std::size_t square, Point point, Vehicle vehicle, std::optional<Snap>& best) const;

    Projection m_projection;
    Box m_bounds;
    std::vector<Point> m_junctions;
    std::vector<Road> m_roads;
    std::vector<Bend> m_bends;
    std::array<Network, vehicleKinds> m_networks;
    std::array<Landmarks, vehicleKinds> m_landmarks;

    /// For each square, the bends that start a straight piece of road through it.
    Grid m_grid;
    std::vector<std::uint32_t> m_firstInSquare;
    std::vector<std::uint32_t> m_bendsBySquare;
};

/// Finds the quickest rides on a graph, which must outlive it. It keeps its working memory between questions,
/// so each thread needs its own.
class Router {
public:
    explicit Router(const RoadGraph& graph);

    /// From point to point, with the walk to the road and from it. It always has both points, and is the
    /// straight line for a vehicle that has no roads.
    Path route(Point from, Point to, Vehicle vehicle);
    /// Between two spots that were snapped for this vehicle.
    Path route(const Snap& from, const Snap& to, Vehicle vehicle);

private:
    struct Label {
        float seconds = impassable;
        /// The road by which the junction was reached.
        std::uint32_t road = 0;
    };

    /// An end of a spot's road, and the seconds between the two.
    struct RoadEnd {
        std::uint32_t junction = 0;
        float seconds = impassable;
        double along = 0;
    };
    using RoadEnds = std::array<RoadEnd, 2>;

    RoadEnds endsOf(const Snap& spot, Vehicle vehicle, bool leaving) const;
    Landmarks::Bearings bearingsOf(const RoadEnds& entries, Vehicle vehicle) const;
    std::optional<RoadEnd> search(const RoadEnds& exits, const RoadEnds& entries, Vehicle vehicle,
                                  float toBeat);
    void ride(Path& path, std::uint32_t road, double from, double to, Vehicle vehicle) const;

    const RoadGraph* m_graph;
    std::vector<Label> m_labels;
    std::vector<std::uint32_t> m_reached;
    std::vector<std::uint64_t> m_queue;
};

} // namespace tiffin::geo
