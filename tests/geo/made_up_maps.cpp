#include "tests/geo/made_up_maps.h"

namespace tiffin::test {

geo::Street& addStreet(geo::StreetMap& map, const std::vector<geo::Point>& points, geo::RoadRank rank)
{
    auto& street = map.streets.emplace_back(geo::Street{.rank = rank});
    for (const auto point : points) {
        const auto node = std::ranges::find(map.nodes, point) - map.nodes.begin();
        if (node == std::ssize(map.nodes))
            map.nodes.push_back(point);
        street.nodes.push_back(static_cast<std::uint32_t>(node));
        map.bounds = including(map.bounds, point);
    }
    return street;
}

geo::StreetMap chessboardTown(int blocksASide)
{
    const auto side = static_cast<std::uint32_t>(blocksASide + 1);
    geo::StreetMap map{.projection = geo::Projection({12.97, 77.59}),
                       .bounds = {{}, {100.0 * blocksASide, 100.0 * blocksASide}}};
    for (std::uint32_t row = 0; row < side; ++row) {
        for (std::uint32_t column = 0; column < side; ++column) {
            const auto node = row * side + column;
            map.nodes.push_back({100.0 * column, 100.0 * row});
            if (column > 0)
                map.streets.push_back({.nodes = {node - 1, node}});
            if (row > 0)
                map.streets.push_back({.nodes = {node - side, node}});
        }
    }
    return map;
}

geo::StreetMap tangledTown(int blocksASide, Random& random)
{
    constexpr geo::Box wobble{{-25, -25}, {25, 25}};
    auto map = chessboardTown(blocksASide);
    for (auto& node : map.nodes)
        node = node + pointIn(wobble, random);
    std::erase_if(map.streets, [&](const geo::Street&) { return random.chance(0.12); });
    for (auto& street : map.streets) {
        map.nodes.push_back((map.nodes[street.nodes[0]] + map.nodes[street.nodes[1]]) * 0.5 +
                            pointIn(wobble, random));
        street.nodes.insert(street.nodes.begin() + 1, static_cast<std::uint32_t>(map.nodes.size() - 1));
        if (random.chance(0.5))
            std::ranges::reverse(street.nodes);
        if (random.chance(0.5))
            street.rank = static_cast<geo::RoadRank>(random.below(7));
        street.oneWay = random.chance(0.3);
        street.bicyclesBothWays = random.chance(0.3);
    }
    return map;
}

geo::Point pointIn(const geo::Box& box, Random& random)
{
    return {random.between(box.min.x, box.max.x), random.between(box.min.y, box.max.y)};
}

} // namespace tiffin::test
