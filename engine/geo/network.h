#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace tiffin::geo {

/// The seconds that it takes to ride where one may not.
inline constexpr float impassable = std::numeric_limits<float>::infinity();

/// Junctions and the timed ways between them, with no shape.
class Network {
public:
    /// A way out of a junction.
    struct Arc {
        std::uint32_t to = 0;
        float seconds = 0;
        std::uint32_t road = 0;
    };

    struct Link {
        std::uint32_t from = 0;
        Arc arc;
    };

    /// Seconds from each of several sources.
    using Lanes = std::array<float, 16>;

    Network() = default;
    Network(std::size_t junctions, std::span<const Link> links);

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_firstArc.size() - 1); }
    std::span<const Arc> arcsFrom(std::uint32_t junction) const
    {
        return {m_arcs.data() + m_firstArc[junction], m_arcs.data() + m_firstArc[junction + 1]};
    }
    Network reversed() const;

    /// The seconds to each junction from the nearest source.
    std::vector<float> secondsFrom(std::span<const std::uint32_t> sources) const;
    /// For each target, the seconds from each source; lanes with no source repeat the first. Sources that are
    /// close together share most of their ways, so this is several times quicker than a search from each.
    std::vector<Lanes> secondsFromEach(std::span<const std::uint32_t> sources,
                                       std::span<const std::uint32_t> targets) const;
    /// A number for each junction, shared by those that can reach one another.
    std::vector<std::uint32_t> strongParts() const;

private:
    std::vector<std::uint32_t> m_firstArc{0};
    std::vector<Arc> m_arcs;
};

} // namespace tiffin::geo
