#pragma once

#include "ui/map/camera.h"
#include "ui/map/symbols.h"

namespace tiffin::ui::map {

/// Markers that are too close together to be drawn one by one.
struct Cluster {
    Census census;
    /// On the screen.
    QPointF middle;
    /// The ground that its members cover.
    geo::Box box;
};

/// Counts markers in cells that are laid like bricks and fixed to the ground, so that panning regroups
/// nothing. A cell with more ink than it can show becomes a cluster.
class Crowds {
public:
    /// Starts a new count.
    void begin(const Camera& camera, double cellPixels);
    /// The ground that the cells cover: all that is in view, and a little more.
    const geo::Box& ground() const { return m_ground; }
    std::uint32_t cellAt(geo::Point point) const;
    /// Counts a marker on that ground and says in which cell. A courier's `ink` is 1.
    std::uint32_t add(geo::Point point, int Census::* kind, float ink, bool needsAttention = false);
    std::vector<Cluster> finish();

    bool isCrowded(std::uint32_t cell) const { return m_cells[cell].crowded; }

private:
    struct Cell {
        Census census;
        float ink = 0;
        bool crowded = false;
        geo::Point sum;
        geo::Box box;
    };

    Cluster clusterOf(const Cell& cell, int column, int row) const;

    Camera m_camera;
    double m_side = 1;
    double m_cellsPerMetre = 1;
    geo::Box m_ground;
    int m_firstColumn = 0;
    int m_firstRow = 0;
    int m_columns = 0;
    std::vector<Cell> m_cells;
    /// Row and column of each cell that was a cluster last time, in order.
    std::vector<std::pair<int, int>> m_crowded;
};

} // namespace tiffin::ui::map
