#pragma once

#include "geo/cells.h"
#include "geo/excess_scale.h"

#include <atomic>

namespace tiffin::geo {

/// Free-flowing times from cell to cell for one vehicle kind. Any number of threads may ask at once.
///
/// An entry holds what a ride takes beyond the straight line at the city's usual pace, so the answer still
/// follows the points' own places within their cells. A table times rides from sixteen starts, and is built
/// when it is first needed. A near table is from one block's cells to those of the blocks near it; a far one
/// is from the hubs of sixteen blocks to every cell.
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
        const auto excess = near == Cells::notNear ? farTable(block)[entry(block, to / Cells::perBlock, to)]
                                                   : nearTable(block)[entry(from, near, to)];
        const double usual = m_pace * apart.value;
        return std::max(usual + m_scale.seconds(excess), usual * quickestShare);
    }

    /// Builds the tables that rides from a block need.
    void warm(std::uint32_t block) const;
    std::size_t bytes() const { return m_bytes; }

private:
    using Excess = ExcessScale::Step;
    using Table = std::atomic<const Excess*>;
    static constexpr double quickestShare = 0.25;
    static constexpr std::uint32_t starts = Network::Lanes().size();
    static_assert(starts == Cells::perBlock);

    /// The block is given by its place in the table.
    static std::size_t entry(std::size_t start, std::size_t block, std::size_t cell)
    {
        return (block * starts + start % starts) * Cells::perBlock + cell % Cells::perBlock;
    }
    const Excess* nearTable(std::uint32_t block) const
    {
        const auto* built = m_nearTables[block].load(std::memory_order_acquire);
        return built ? built : buildNear(block);
    }
    const Excess* farTable(std::uint32_t block) const
    {
        const auto* built = m_farTables[block / starts].load(std::memory_order_acquire);
        return built ? built : buildFar(block / starts);
    }
    const Excess* buildNear(std::uint32_t block) const;
    const Excess* buildFar(std::uint32_t group) const;
    const Excess* build(Table& table, std::span<const std::uint32_t> hubs,
                        std::span<const std::uint32_t> blocks) const;

    const RoadGraph* m_graph;
    const Cells* m_cells;
    Vehicle m_vehicle;
    /// Seconds for a metre of the straight line.
    double m_pace;
    ExcessScale m_scale;
    mutable std::vector<Table> m_nearTables;
    mutable std::vector<Table> m_farTables;
    mutable std::atomic<std::size_t> m_bytes = 0;
};

} // namespace tiffin::geo
