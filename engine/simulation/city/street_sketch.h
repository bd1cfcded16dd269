#pragma once

#include "geo/grid.h"
#include "geo/street_map.h"
#include "simulation/city/terrain.h"

#include <functional>

namespace tiffin::simulation {

/// A road as it is drawn, across anything in its way.
struct Stroke {
    /// It has no nodes yet.
    geo::Street street;
    Line line;
    bool mayBridge = false;
    /// One of a district's grid, which gives way to parks and to other roads.
    bool local = false;
};

/// A stroke's run from one junction to the next.
struct Link {
    const Stroke* stroke = nullptr;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
    /// Its two junctions included.
    Line line;
    bool bridge = false;

    geo::Point middle() const { return (line[(line.size() - 1) / 2] + line[line.size() / 2]) * 0.5; }
    double span() const { return geo::distance(line.front(), line.back()).value; }
};

/// Turns strokes into a street network: they meet wherever they cross on land, and loose ends fall away.
class StreetSketch {
public:
    explicit StreetSketch(const Terrain& terrain);

    void draw(Stroke stroke);

    /// Whether a road that is not local passes within so far of the point.
    bool isNearMainRoad(geo::Point point, Metres reach) const;
    /// The same, for one that runs in about this direction.
    bool isAlongMainRoad(geo::Point point, geo::Point direction, Metres reach) const;

    /// Offers each link to `keep` in the order drawn, and adds those that stay connected to the map, bent.
    void finish(geo::StreetMap& map, const std::function<bool(Link&)>& keep);

private:
    struct Segment {
        std::uint32_t stroke = 0;
        std::uint32_t index = 0;
    };
    struct Crossing {
        /// The index of a segment of the stroke, plus the share of it that lies before the crossing.
        double along = 0;
        std::uint32_t junction = 0;
    };
    struct Square {
        std::vector<Segment> segments;
        std::vector<std::uint32_t> junctions;
    };

    std::vector<std::size_t> squaresOver(const geo::Box& box) const;
    void cross(Segment first, Segment second);
    std::uint32_t junctionAt(geo::Point point);
    Link linkBetween(const Stroke& stroke, Crossing from, Crossing to) const;
    void dropStrays(std::vector<Link>& links) const;
    void addStreets(geo::StreetMap& map, const std::vector<Link>& links) const;

    const Terrain& m_terrain;
    geo::Grid m_grid;
    std::vector<Square> m_squares;
    std::vector<Stroke> m_strokes;
    std::vector<std::vector<Crossing>> m_crossings;
    std::vector<geo::Point> m_junctions;
};

} // namespace tiffin::simulation
