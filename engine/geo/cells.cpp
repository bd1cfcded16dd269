#include "geo/cells.h"

#include "geo/s2_cell.h"

#include <numeric>

namespace tiffin::geo {

namespace {

constexpr int finestLevel = 17;

struct Sited {
    S2Cell cell;
    std::uint32_t junction = 0;

    auto operator<=>(const Sited&) const = default;
};

std::vector<float> metresOfRoadAtJunctions(const RoadGraph& graph, Vehicle vehicle)
{
    std::vector<float> metres(graph.junctions().size());
    for (const auto& road : graph.roads()) {
        if (!road.isOpenTo(vehicle))
            continue;
        // Next to nothing for a motorway, which still needs its cells for those who are riding on it.
        const double span = distance(graph.junctions()[road.from], graph.junctions()[road.to]).value;
        const auto half = static_cast<float>(road.rank == RoadRank::Motorway ? 0.1 : span / 2 + 1);
        metres[road.from] += half;
        metres[road.to] += half;
    }
    return metres;
}

/// Cuts a list that is in S2 order into its cells of one level.
std::vector<std::span<const Sited>> groupedAt(int level, std::span<const Sited> sited)
{
    std::vector<std::span<const Sited>> groups;
    while (!sited.empty()) {
        const auto cell = sited.front().cell.parent(level);
        const auto end =
            std::ranges::find_if(sited, [&](const Sited& other) { return other.cell.parent(level) != cell; });
        groups.emplace_back(sited.begin(), end);
        sited = {end, sited.end()};
    }
    return groups;
}

/// A town can afford small cells, and needs them for its short rides. A matrix's cost grows with the square
/// of their number until the city is wider than the near blocks reach, and only in step with it from there.
int levelFor(std::span<const Sited> sited)
{
    constexpr int usualLevel = 15;
    constexpr std::size_t mostFineCells = 1500;
    constexpr std::size_t mostCells = 20'000;
    static_assert(mostCells < Cells::notNear);
    int level = finestLevel;
    while (groupedAt(level, sited).size() > (level > usualLevel ? mostFineCells : mostCells))
        --level;
    return level;
}

std::uint32_t middleJunction(std::span<const Sited> group, std::span<const Point> junctions,
                             std::span<const float> weights)
{
    Point sum;
    double total = 0;
    for (const auto& sited : group) {
        sum = sum + junctions[sited.junction] * weights[sited.junction];
        total += weights[sited.junction];
    }
    return std::ranges::min(group, {},
                            [&](const Sited& sited) {
                                const bool onMotorwayOnly = weights[sited.junction] < 1;
                                return std::pair(onMotorwayOnly, squaredDistance(junctions[sited.junction],
                                                                                 sum * (1 / total)));
                            })
        .junction;
}

Network withoutOneWayRules(const RoadGraph& graph, Vehicle vehicle)
{
    std::vector<Network::Link> links;
    for (const auto& road : graph.roads()) {
        if (!road.isOpenTo(vehicle))
            continue;
        const float seconds = road.forward[static_cast<std::size_t>(vehicle)];
        links.push_back({road.from, {road.to, seconds}});
        links.push_back({road.to, {road.from, seconds}});
    }
    return {graph.junctions().size(), links};
}

double squaredGap(const Box& a, const Box& b)
{
    return squaredDistance({std::max({0.0, a.min.x - b.max.x, b.min.x - a.max.x}),
                            std::max({0.0, a.min.y - b.max.y, b.min.y - a.max.y})},
                           {});
}

} // namespace

Cells::Cells(const RoadGraph& graph, Vehicle vehicle) : m_graph(&graph)
{
    const auto metresOfRoad = metresOfRoadAtJunctions(graph, vehicle);
    chooseHubs(metresOfRoad);
    joinNearestHubs(vehicle);
    addMembers(metresOfRoad);
    findNearBlocks();
}

std::uint32_t Cells::cellOf(const Snap& spot) const
{
    const auto& road = m_graph->roads()[spot.road];
    return m_cellOfJunction[spot.along < 0.5 ? road.from : road.to];
}

std::vector<std::uint32_t> Cells::hubsOf(std::uint32_t block) const
{
    std::vector<std::uint32_t> hubs;
    for (const auto hub : std::span(m_hubs).subspan(block * perBlock, perBlock)) {
        if (hub)
            hubs.push_back(*hub);
    }
    return hubs;
}

std::vector<std::uint32_t> Cells::blocksNear(std::uint32_t block) const
{
    std::vector<std::uint32_t> near;
    for (std::uint32_t other = 0; other < m_blocks.size(); ++other) {
        if (nearIndex(block, other) != notNear)
            near.push_back(other);
    }
    return near;
}

void Cells::chooseHubs(std::span<const float> metresOfRoad)
{
    const auto junctions = m_graph->junctions();
    std::vector<Sited> sited;
    for (std::uint32_t junction = 0; junction < junctions.size(); ++junction) {
        if (metresOfRoad[junction] > 0)
            sited.push_back(
                {S2Cell::at(m_graph->projection().toGlobe(junctions[junction]), finestLevel), junction});
    }
    std::ranges::sort(sited);

    const int level = levelFor(sited);
    for (const auto inBlock : groupedAt(level - 2, sited)) {
        const auto hub = middleJunction(inBlock, junctions, metresOfRoad);
        auto& block = m_blocks.emplace_back(Block{hub, {junctions[hub], junctions[hub]}});
        for (const auto inCell : groupedAt(level, inBlock)) {
            m_hubs.emplace_back(middleJunction(inCell, junctions, metresOfRoad));
            block.box = including(block.box, junctions[*m_hubs.back()]);
        }
        m_hubs.resize(m_blocks.size() * perBlock);
    }
}

void Cells::joinNearestHubs(Vehicle vehicle)
{
    const auto network = withoutOneWayRules(*m_graph, vehicle);
    m_cellOfJunction.resize(network.size());
    std::vector<std::uint32_t> hubs;
    for (std::uint32_t cell = 0; cell < m_hubs.size(); ++cell) {
        if (m_hubs[cell]) {
            hubs.push_back(*m_hubs[cell]);
            m_cellOfJunction[hubs.back()] = cell;
        }
    }
    const auto seconds = network.secondsFrom(hubs);
    std::vector<std::uint32_t> outward(network.size());
    std::iota(outward.begin(), outward.end(), 0);
    std::ranges::stable_sort(outward, {}, [&](std::uint32_t junction) { return seconds[junction]; });
    for (const auto junction : outward) {
        for (const auto& arc : network.arcsFrom(junction)) {
            if (seconds[junction] + arc.seconds == seconds[arc.to])
                m_cellOfJunction[arc.to] = m_cellOfJunction[junction];
        }
    }
}

void Cells::addMembers(std::span<const float> metresOfRoad)
{
    const auto junctions = m_graph->junctions();
    std::vector<float> metresInCell(m_hubs.size());
    for (std::uint32_t junction = 0; junction < junctions.size(); ++junction) {
        const auto cell = m_cellOfJunction[junction];
        if (metresOfRoad[junction] > 0) {
            m_blocks[cell / perBlock].members.push_back({junction, cell});
            metresInCell[cell] += metresOfRoad[junction];
        }
    }
    for (auto& block : m_blocks) {
        for (auto& member : block.members) {
            member.share = metresOfRoad[member.junction] / metresInCell[member.cell];
            auto& centre = block.extents[member.cell % perBlock].centre;
            centre = centre + junctions[member.junction] * member.share;
        }
        for (const auto& member : block.members) {
            auto& extent = block.extents[member.cell % perBlock];
            extent.meanSquaredRadius +=
                member.share * squaredDistance(junctions[member.junction], extent.centre);
        }
    }
}

void Cells::findNearBlocks()
{
    constexpr double reach = 3000;
    m_nearIndexes.reserve(m_blocks.size() * m_blocks.size());
    for (const auto& from : m_blocks) {
        std::uint32_t count = 0;
        for (const auto& to : m_blocks)
            m_nearIndexes.push_back(squaredGap(from.box, to.box) <= reach * reach ? count++ : notNear);
    }
}

} // namespace tiffin::geo
