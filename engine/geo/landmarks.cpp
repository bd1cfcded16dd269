#include "geo/landmarks.h"

#include <optional>

namespace tiffin::geo {

namespace {

Box extentOf(const Network& network, std::span<const Point> junctions)
{
    std::optional<Box> box;
    for (std::uint32_t junction = 0; junction < network.size(); ++junction) {
        const auto point = junctions[junction];
        if (!network.arcsFrom(junction).empty())
            box = including(box.value_or(Box{point, point}), point);
    }
    return box.value_or(Box{});
}

std::uint32_t junctionNearest(Point point, const Network& network, std::span<const Point> junctions)
{
    std::uint32_t nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::uint32_t junction = 0; junction < network.size(); ++junction) {
        const double squared = squaredDistance(junctions[junction], point);
        if (squared < least && !network.arcsFrom(junction).empty()) {
            least = squared;
            nearest = junction;
        }
    }
    return nearest;
}

} // namespace

Landmarks::Landmarks(const Network& network, std::span<const Point> junctions) : m_bearings(network.size())
{
    if (m_bearings.empty())
        return;
    constexpr std::array<Point, count> cornersAndSides{
        {{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5}, {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}}};
    const auto box = extentOf(network, junctions);
    const auto backward = network.reversed();
    for (std::size_t index = 0; index < count; ++index) {
        const auto share = cornersAndSides[index];
        const auto edge = box.min + Point{box.width() * share.x, box.height() * share.y};
        const std::array landmark{junctionNearest(edge, network, junctions)};
        const auto to = backward.secondsFrom(landmark);
        const auto from = network.secondsFrom(landmark);
        for (std::size_t junction = 0; junction < m_bearings.size(); ++junction) {
            m_bearings[junction].seconds[index] = to[junction];
            m_bearings[junction].seconds[count + index] = -from[junction];
        }
    }
}

} // namespace tiffin::geo
