#pragma once

#include "simulation/city/terrain.h"

#include <optional>

namespace tiffin::simulation {

/// The land between four arterials.
struct Superblock {
    /// Anticlockwise from the south-west.
    std::array<geo::Point, 4> corners;

    geo::Point centre() const { return (corners[0] + corners[1] + corners[2] + corners[3]) * 0.25; }
    bool contains(geo::Point point) const;
    /// How far along a line, in multiples of `direction`, it enters and leaves.
    std::optional<std::pair<double, double>> clip(geo::Point origin, geo::Point direction) const;
};

/// The crossings of the arterials, about a kilometre apart.
class Lattice {
public:
    Lattice(const Terrain& terrain, Random random);

    /// Columns and rows run from minus these to one more than these. Superblock (0, 0) is downtown.
    int columns() const { return m_columns; }
    int rows() const { return m_rows; }
    bool has(int column, int row) const;
    geo::Point at(int column, int row) const;
    /// Those with some built-up land, downtown first.
    const std::vector<Superblock>& superblocks() const { return m_superblocks; }

private:
    int m_columns;
    int m_rows;
    std::vector<geo::Point> m_corners;
    std::vector<Superblock> m_superblocks;
};

/// A district: superblocks that share one street grid.
struct Quarter {
    geo::Point centre;
    /// The sides of one block. Grid position (0, 0) is the centre.
    geo::Point along;
    geo::Point across;
    bool downtown = false;
    std::vector<Superblock> superblocks;
    /// In grid positions: around its superblocks, and each of its parks.
    geo::Box span;
    std::vector<geo::Box> parks;

    geo::Point at(geo::Point position) const { return centre + along * position.x + across * position.y; }
    geo::Point positionOf(geo::Point point) const;
    /// The closed outline of a box of grid positions, set back from its streets.
    Line outlineOf(const geo::Box& box, Metres setBack) const;
    bool contains(geo::Point point) const;
    bool isInPark(geo::Point point) const;
};

/// Groups superblocks into districts. The first superblock is the heart of the first, which is downtown.
std::vector<Quarter> quartersOf(std::vector<Superblock> superblocks, Random random);

} // namespace tiffin::simulation
