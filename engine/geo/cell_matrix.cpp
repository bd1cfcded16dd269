#include "geo/cell_matrix.h"

#include <memory>
#include <numeric>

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

/// From each hub to each cell of these blocks.
std::vector<Network::Lanes> meanSecondsToCells(const Network& network, const Cells& cells,
                                               std::span<const std::uint32_t> hubs,
                                               std::span<const std::uint32_t> blocks)
{
    std::vector<std::uint32_t> targets;
    for (const auto block : blocks) {
        for (const auto& member : cells.blocks()[block].members)
            targets.push_back(member.junction);
    }
    const auto secondsToTargets = network.secondsFromEach(hubs, targets);

    std::vector<Network::Lanes> means(blocks.size() * Cells::perBlock);
    auto next = secondsToTargets.begin();
    for (std::size_t block = 0; block < blocks.size(); ++block) {
        for (const auto member : cells.blocks()[blocks[block]].members) {
            const auto seconds = *next++;
            auto& mean = means[block * Cells::perBlock + member.cell % Cells::perBlock];
            for (std::size_t lane = 0; lane < mean.size(); ++lane)
                mean[lane] += member.share * seconds[lane];
        }
    }
    return means;
}

} // namespace

CellMatrix::CellMatrix(const RoadGraph& graph, const Cells& cells, Vehicle vehicle)
    : m_graph(&graph),
      m_cells(&cells),
      m_vehicle(vehicle),
      m_pace(usualPace(graph, vehicle)),
      m_nearTables(cells.blocks().size()),
      m_farTables(cells.blocks().size() / starts + 1)
{
}

CellMatrix::~CellMatrix()
{
    for (const auto& table : m_nearTables)
        delete[] table.load();
    for (const auto& table : m_farTables)
        delete[] table.load();
}

void CellMatrix::warm(std::uint32_t block) const
{
    nearTable(block);
    // The threads that warm a city take its blocks in turn, and only one need build each far table.
    if (block % starts == 0)
        farTable(block);
}

const CellMatrix::Excess* CellMatrix::buildNear(std::uint32_t block) const
{
    return build(m_nearTables[block], m_cells->hubsOf(block), m_cells->blocksNear(block));
}

const CellMatrix::Excess* CellMatrix::buildFar(std::uint32_t group) const
{
    std::vector<std::uint32_t> blocks(m_cells->blocks().size());
    std::iota(blocks.begin(), blocks.end(), 0);
    std::vector<std::uint32_t> hubs;
    for (auto block = group * starts; block < blocks.size() && hubs.size() < starts; ++block)
        hubs.push_back(m_cells->blocks()[block].hub);
    return build(m_farTables[group], hubs, blocks);
}

const CellMatrix::Excess* CellMatrix::build(Table& table, std::span<const std::uint32_t> hubs,
                                            std::span<const std::uint32_t> blocks) const
{
    const auto means = meanSecondsToCells(m_graph->network(m_vehicle), *m_cells, hubs, blocks);
    const auto size = entry(0, blocks.size(), 0);
    auto built = std::make_unique<Excess[]>(size);
    for (std::size_t cell = 0; cell < means.size(); ++cell) {
        const auto block = cell / Cells::perBlock;
        const auto& extent = m_cells->blocks()[blocks[block]].extents[cell % Cells::perBlock];
        for (std::size_t start = 0; start < hubs.size(); ++start) {
            const double usual = m_pace * extent.distanceFrom(m_graph->junctions()[hubs[start]]).value;
            built[entry(start, block, cell)] = m_scale.stepNearest(means[cell][start] - usual);
        }
    }
    // Two threads may have built the same table. Theirs are equal, so the first one stays.
    const Excess* first = nullptr;
    if (!table.compare_exchange_strong(first, built.get(), std::memory_order_acq_rel))
        return first;
    m_bytes += size;
    return built.release();
}

} // namespace tiffin::geo
