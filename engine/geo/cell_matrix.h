#pragma once

#include "geo/cells.h"

#include <atomic>

namespace tiffin::geo {

/// Free-flowing times from cell to cell for one vehicle kind. Any number of threads may ask at once.
///
/// An entry holds what a ride takes beyond the straight line at the city's usual pace, so the answer still
/// follows the points' own places within their cells. A cell's row covers the blocks near it, and one row for
/// each block covers the rest of the city. Rows are built when they are first needed.
class CellMatrix {
public:
    /// The graph and the cells must outlive it.
    CellMatrix(const RoadGraph& graph, const Cells& cells, Vehicle vehicle);
    CellMatrix(const CellMatrix&) = delete;
    CellMatrix& operator=(const CellMatrix&) = delete;
    ~CellMatrix();

    double seconds(std::uint32_t from, std::uint32_t to, Metres apart) const
    {
        const auto block = from / Cells::perBlock;
        const auto near = m_cells->nearIndex(block, to / Cells::perBlock);
        const auto excess = near == Cells::notNear ? row(m_cells->size() + block)[to]
                                                   : row(from)[near * Cells::perBlock + to % Cells::perBlock];
        const double usual = m_pace * apart.value;
        return std::max(usual + excess, usual * quickestShare);
    }

    /// Builds the rows that rides from a cell need.
    void warm(std::uint32_t cell) const;
    std::size_t bytes() const { return m_bytes; }

private:
    using Excess = std::int16_t;
    static constexpr double quickestShare = 0.25;

    const Excess* row(std::size_t index) const
    {
        const auto* built = m_rows[index].load(std::memory_order_acquire);
        return built ? built : build(index);
    }
    const Excess* build(std::size_t index) const;
    void measure(std::uint32_t hub, std::span<const std::uint32_t> blocks, std::span<Excess> row) const;

    const RoadGraph* m_graph;
    const Cells* m_cells;
    Vehicle m_vehicle;
    /// Seconds for a metre of the straight line.
    double m_pace;
    /// The cells' rows, then the blocks'.
    mutable std::vector<std::atomic<const Excess*>> m_rows;
    mutable std::atomic<std::size_t> m_bytes = 0;
};

} // namespace tiffin::geo
