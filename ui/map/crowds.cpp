#include "ui/map/crowds.h"

namespace tiffin::ui::map {

namespace {

// A cluster breaks up later than it forms, or one courier riding to and fro would make it blink.
constexpr float inkToGather = 8;
constexpr float shareToScatter = 0.75F;

double staggerOf(int row)
{
    return (row & 1) != 0 ? 0.5 : 0;
}

} // namespace

void Crowds::begin(const Camera& camera, double cellPixels)
{
    const double side = cellPixels * Camera::metresPerPixelAt(std::round(camera.zoom()));
    if (side != m_side)
        m_crowded.clear();
    m_camera = camera;
    m_side = side;
    m_cellsPerMetre = 1 / side;
    m_ground = geo::widened(camera.toPlane(camera.frame()), {side * 1.5});
    m_firstColumn = qFloor(m_ground.min.x / side) - 1;
    m_firstRow = qFloor(m_ground.min.y / side) - 1;
    m_columns = qCeil(m_ground.width() / side) + 4;
    m_cells.assign(static_cast<std::size_t>(m_columns) * (qCeil(m_ground.height() / side) + 3), {});
}

std::uint32_t Crowds::cellAt(geo::Point point) const
{
    const int row = static_cast<int>(point.y * m_cellsPerMetre - m_firstRow);
    const int column =
        static_cast<int>(point.x * m_cellsPerMetre - m_firstColumn + staggerOf(row + m_firstRow));
    return static_cast<std::uint32_t>(row * m_columns + column);
}

std::uint32_t Crowds::add(geo::Point point, int Census::* kind, float ink, bool needsAttention)
{
    const auto number = cellAt(point);
    auto& cell = m_cells[number];
    cell.box = cell.ink == 0 ? geo::Box{point, point} : geo::including(cell.box, point);
    cell.ink += ink;
    cell.sum = cell.sum + point;
    ++(cell.census.*kind);
    cell.census.needingAttention += needsAttention ? 1 : 0;
    return number;
}

std::vector<Cluster> Crowds::finish()
{
    std::vector<Cluster> clusters;
    const auto before = std::exchange(m_crowded, {});
    // There is no zooming into a cluster from the closest zoom.
    if (m_camera.zoom() >= Camera::closestZoom)
        return clusters;
    for (int number = 0; auto& cell : m_cells) {
        const int row = m_firstRow + number / m_columns;
        const int column = m_firstColumn + number++ % m_columns;
        const bool was = std::ranges::binary_search(before, std::pair(row, column));
        cell.crowded = cell.ink >= inkToGather * (was ? shareToScatter : 1);
        if (cell.crowded) {
            m_crowded.emplace_back(row, column);
            clusters.push_back(clusterOf(cell, column, row));
        }
    }
    return clusters;
}

Cluster Crowds::clusterOf(const Cell& cell, int column, int row) const
{
    // Toward its members, but never so far as to touch the next cell's cluster.
    const auto centre = geo::Point{column + 0.5 - staggerOf(row), row + 0.5} * m_side;
    const auto pull = cell.sum * (1.0 / cell.census.total()) - centre;
    const double most = m_side * 0.2;
    const geo::Point allowed{std::clamp(pull.x, -most, most), std::clamp(pull.y, -most, most)};
    return {cell.census, m_camera.toScreen(centre + allowed), cell.box};
}

} // namespace tiffin::ui::map
