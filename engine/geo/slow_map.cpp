#include "geo/slow_map.h"

#include "geo/outline.h"

namespace tiffin::geo {

SlowMap::SlowMap(const Projection& projection, std::span<const SlowGround> ground)
{
    std::vector<std::pair<Outline, float>> patches;
    for (const auto& [rings, factor] : ground) {
        if (rings.empty()) {
            m_everywhere = std::max(m_everywhere, factor);
            continue;
        }
        const auto& outline = patches.emplace_back(Outline(rings), static_cast<float>(factor)).first;
        const auto southWest = projection.toPlane(outline.southWest());
        m_box = including(patches.size() == 1 ? Box{southWest, southWest} : including(m_box, southWest),
                          projection.toPlane(outline.northEast()));
    }
    if (patches.empty())
        return;

    m_grid = Grid(m_box, 50_m, 4e4);
    m_factors.assign(m_grid.size(), static_cast<float>(m_everywhere));
    for (int row = 0; row < m_grid.rows(); ++row) {
        for (int column = 0; column < m_grid.columns(); ++column) {
            auto& slowest = m_factors[m_grid.square(column, row)];
            const auto centre = projection.toGlobe(m_grid.centre(column, row));
            for (const auto& [outline, factor] : patches) {
                if (factor > slowest && outline.contains(centre))
                    slowest = factor;
            }
        }
    }
}

} // namespace tiffin::geo
