#include "simulation/rush/roadblock.h"

#include "geo/line_spot.h"

#include <map>

namespace tiffin::simulation {
namespace {

/// A street's node, found again among the points of a path.
using NodeKey = std::pair<std::int64_t, std::int64_t>;
using Crossings = std::map<std::pair<NodeKey, NodeKey>, int>;

std::pair<NodeKey, NodeKey> pieceKey(geo::Point from, geo::Point to)
{
    const NodeKey first{std::llround(from.x), std::llround(from.y)};
    const NodeKey second{std::llround(to.x), std::llround(to.y)};
    return {std::min(first, second), std::max(first, second)};
}

Crossings sampleCrossings(const Setting& setting, Random& random)
{
    constexpr int samples = 200;
    geo::Router router(*setting.graph);
    Crossings crossings;
    for (int sample = 0; sample < samples; ++sample) {
        const auto& venue = setting.venues[setting.drawVenue(random)];
        const auto path = router.route(venue.point, setting.drawHome(venue, random).point, Vehicle::Scooter);
        for (std::size_t index = 1; index < path.points.size(); ++index)
            ++crossings[pieceKey(path.points[index - 1], path.points[index])];
    }
    return crossings;
}

} // namespace

std::unique_ptr<Roadblock> Roadblock::make(const Setting& setting, Random random)
{
    // A footbridge or a slip road that few cross would trouble nobody.
    constexpr int leastForABridge = 6;
    const auto& map = *setting.map;
    const auto crossings = sampleCrossings(setting, random);
    auto block = std::make_unique<Roadblock>();
    std::pair<bool, int> best{false, 0};
    for (const auto& street : map.streets) {
        for (std::size_t index = 1; index < street.nodes.size(); ++index) {
            const auto from = map.nodes[street.nodes[index - 1]];
            const auto to = map.nodes[street.nodes[index]];
            const auto found = crossings.find(pieceKey(from, to));
            const int count = found == crossings.end() ? 0 : found->second;
            if (const std::pair use{street.bridge && count >= leastForABridge, count}; use > best) {
                best = use;
                block->m_middle = (from + to) * 0.5;
            }
        }
    }
    auto stretch = best.second > 0 ? geo::stretchAt(map, block->m_middle, 5_m) : std::nullopt;
    if (!stretch)
        return nullptr;
    block->m_closed = std::move(*stretch);
    const auto& open = *setting.graph;
    block->m_router.emplace(block->m_graph.emplace(open.withClosed(open.roadsAlong(block->m_closed.lines))));
    return block;
}

bool Roadblock::cut(geo::Path& path) const
{
    // The first piece is the walk to the road, and whoever is on the bridge already may leave it.
    for (std::size_t index = 3; index < path.points.size(); ++index) {
        const auto from = path.points[index - 1];
        const auto to = path.points[index];
        const auto isRidden = [&](const auto& line) {
            return geo::spotOn(line, from).away < 1_m && geo::spotOn(line, to).away < 1_m;
        };
        if (geo::distance(from, to) > 2_m && std::ranges::any_of(m_closed.lines, isRidden)) {
            path.points.resize(index);
            path.elapsed.resize(index);
            return true;
        }
    }
    return false;
}

} // namespace tiffin::simulation
