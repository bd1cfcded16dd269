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
    static constexpr std::uint32_t notNear = std::numeric_limits<std::uint32_t>::max();

    /// A junction, and the road around it on which a ride may start or end.
    struct Member {
        std::uint32_t junction = 0;
        std::uint32_t cell = 0;
        float metresOfRoad = 0;
    };

    struct Block {
        std::uint32_t hub = 0;
        /// Around its cells' hubs.
        Box box;
        std::vector<Member> members;
    };

    Cells(const RoadGraph& graph, Vehicle vehicle);

    /// One more than the highest cell number. Not every number is used.
    std::size_t size() const { return m_hubs.size(); }
    std::span<const Block> blocks() const { return m_blocks; }
    std::uint32_t cellOf(const Snap& spot) const;
    std::optional<std::uint32_t> hubOf(std::uint32_t cell) const { return m_hubs[cell]; }

    /// The place of the second block among those near the first, counted in order of number.
    std::uint32_t nearIndex(std::uint32_t from, std::uint32_t to) const
    {
        return m_nearIndexes[from * m_blocks.size() + to];
    }

private:
    void chooseHubs(std::span<const float> metresOfRoad);
    void joinNearestHubs(Vehicle vehicle);
    void findNearBlocks();

    const RoadGraph* m_graph;
    std::vector<std::optional<std::uint32_t>> m_hubs;
    std::vector<Block> m_blocks;
    std::vector<std::uint32_t> m_cellOfJunction;
    std::vector<std::uint32_t> m_nearIndexes;
};

} // namespace tiffin::geo
