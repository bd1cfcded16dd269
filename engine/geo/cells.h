#pragma once

#include "geo/road_graph.h"

namespace tiffin::geo {

/// The roads of one vehicle kind, divided among S2 cells.
///
/// Each cell that has roads gets a hub, the junction at its middle, and a junction goes with the hub that is
/// nearest by road, so a cell does not straddle a river. The sixteen cells under one S2 cell two levels up
/// are a block, and a cell's number is its block's times sixteen, plus its place in the block.
class Cells {
public:
    static constexpr std::uint32_t perBlock = 16;
    static constexpr std::uint32_t notNear = std::numeric_limits<std::uint16_t>::max();

    /// A ride to a cell is timed to all of its junctions, because its hub may be oddly easy or hard to get
    /// to.
    struct Member {
        std::uint32_t junction = 0;
        std::uint32_t cell = 0;
        /// The part of the cell's roads that lies around this junction.
        float share = 0;
    };

    /// Where a cell's roads lie.
    struct Extent {
        Point centre;
        double meanSquaredRadius = 0;

        /// On average over those roads, nearly.
        Metres distanceFrom(Point point) const
        {
            return {std::sqrt(squaredDistance(point, centre) + meanSquaredRadius / 2)};
        }
    };

    struct Block {
        std::uint32_t hub = 0;
        /// Around its cells' hubs.
        Box box;
        std::vector<Member> members;
        std::array<Extent, perBlock> extents;
    };

    Cells(const RoadGraph& graph, Vehicle vehicle);

    std::span<const Block> blocks() const { return m_blocks; }
    std::uint32_t cellOf(const Snap& spot) const;
    /// Of a block's cells, in order. It may have fewer than sixteen.
    std::vector<std::uint32_t> hubsOf(std::uint32_t block) const;
    /// In order of number, itself included.
    std::vector<std::uint32_t> blocksNear(std::uint32_t block) const;

    /// The place of the second block among those near the first.
    std::uint32_t nearIndex(std::uint32_t from, std::uint32_t to) const
    {
        return m_nearIndexes[from * m_blocks.size() + to];
    }

private:
    void chooseHubs(std::span<const float> metresOfRoad);
    void joinNearestHubs(Vehicle vehicle);
    void addMembers(std::span<const float> metresOfRoad);
    void findNearBlocks();

    const RoadGraph* m_graph;
    std::vector<std::optional<std::uint32_t>> m_hubs;
    std::vector<Block> m_blocks;
    std::vector<std::uint32_t> m_cellOfJunction;
    std::vector<std::uint16_t> m_nearIndexes;
};

} // namespace tiffin::geo
