#pragma once

#include "geo/network.h"
#include "geo/plane.h"

#include <array>

namespace tiffin::geo {

/// The times between every junction and a few at the city's edge. By the triangle inequality they bound the
/// time between any two junctions, far more tightly than the straight line at top speed does.
class Landmarks {
public:
    static constexpr std::size_t count = 8;

    /// The seconds to each landmark, then minus the seconds from each. A ride lowers none of these by more
    /// than it takes.
    struct alignas(64) Bearings {
        std::array<float, 2 * count> seconds{};
    };

    Landmarks() = default;
    /// Those junctions that have arcs must be strongly connected.
    Landmarks(const Network& network, std::span<const Point> junctions);

    const Bearings& of(std::uint32_t junction) const { return m_bearings[junction]; }

    static float fewestSeconds(const Bearings& from, const Bearings& to)
    {
        // In lanes of four, so that the compiler can use vector instructions.
        std::array<float, 4> most{};
        for (std::size_t first = 0; first < from.seconds.size(); first += most.size()) {
            for (std::size_t lane = 0; lane < most.size(); ++lane)
                most[lane] = std::max(most[lane], from.seconds[first + lane] - to.seconds[first + lane]);
        }
        return std::max(std::max(most[0], most[1]), std::max(most[2], most[3]));
    }

private:
    std::vector<Bearings> m_bearings;
};

} // namespace tiffin::geo
