#include "geo/cell_matrix.h"

#include <memory>

namespace tiffin::geo {

namespace {

double usualPace(const RoadGraph& graph, Vehicle vehicle)
{
    double seconds = 0;
    double metres = 1;
    for (const auto& road : graph.roads()) {
        // Through rides keep to the streets, so yards and footpaths do not set their pace.
        if (!road.isOpenTo(vehicle) || road.rank == RoadRank::Motorway)
            continue;
        const double weight = road.rank > RoadRank::Residential ? 0.1 : 1;
        seconds += weight * road.forward[static_cast<std::size_t>(vehicle)];
        metres += weight * distance(graph.junctions()[road.from], graph.junctions()[road.to]).value;
    }
    constexpr double detour = 1.2;
    return detour * seconds / metres;
}

} // namespace

CellMatrix::CellMatrix(const RoadGraph& graph, const Cells& cells, Vehicle vehicle)
    : m_graph(&graph),
      m_cells(&cells),
      m_vehicle(vehicle),
      m_pace(usualPace(graph, vehicle)),
      m_rows(cells.size() + cells.blocks().size())
{
}

CellMatrix::~CellMatrix()
{
    for (const auto& row : m_rows)
        delete[] row.load();
}

void CellMatrix::warm(std::uint32_t cell) const
{
    if (!m_cells->hubOf(cell))
        return;
    row(cell);
    row(m_cells->size() + cell / Cells::perBlock);
}

const CellMatrix::Excess* CellMatrix::build(std::size_t index) const
{
    const bool isCell = index < m_cells->size();
    const auto block = static_cast<std::uint32_t>(isCell ? index / Cells::perBlock : index - m_cells->size());
    std::vector<std::uint32_t> covered;
    for (std::uint32_t other = 0; other < m_cells->blocks().size(); ++other) {
        if (!isCell || m_cells->nearIndex(block, other) != Cells::notNear)
            covered.push_back(other);
    }
    const auto length = covered.size() * Cells::perBlock;
    auto built = std::make_unique<Excess[]>(length);
    const auto hub =
        isCell ? *m_cells->hubOf(static_cast<std::uint32_t>(index)) : m_cells->blocks()[block].hub;
    measure(hub, covered, {built.get(), length});

    // Two threads may have built the same row. Theirs are equal, so the first one stays.
    const Excess* first = nullptr;
    if (!m_rows[index].compare_exchange_strong(first, built.get(), std::memory_order_acq_rel))
        return first;
    m_bytes += length * sizeof(Excess);
    return built.release();
}

/// Takes each cell's mean over all of its roads, because its hub alone may be oddly easy or hard to get to.
void CellMatrix::measure(std::uint32_t hub, std::span<const std::uint32_t> blocks,
                         std::span<Excess> row) const
{
    std::vector<std::uint32_t> targets;
    for (const auto block : blocks) {
        for (const auto& member : m_cells->blocks()[block].members)
            targets.push_back(member.junction);
    }
    const auto seconds = m_graph->network(m_vehicle).secondsFrom({&hub, 1}, targets);
    const auto junctions = m_graph->junctions();

    auto entry = row.begin();
    for (const auto block : blocks) {
        std::array<double, Cells::perBlock> sums{};
        std::array<double, Cells::perBlock> weights{};
        for (const auto& member : m_cells->blocks()[block].members) {
            const double usual = m_pace * distance(junctions[hub], junctions[member.junction]).value;
            sums[member.cell % Cells::perBlock] += member.metresOfRoad * (seconds[member.junction] - usual);
            weights[member.cell % Cells::perBlock] += member.metresOfRoad;
        }
        constexpr double most = std::numeric_limits<Excess>::max();
        for (std::size_t cell = 0; cell < Cells::perBlock; ++cell) {
            const double mean = weights[cell] > 0 ? sums[cell] / weights[cell] : 0;
            *entry++ = static_cast<Excess>(std::lround(std::clamp(mean, -most, most)));
        }
    }
}

} // namespace tiffin::geo
