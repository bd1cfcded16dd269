#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace tiffin::geo {

/// Puts up to two hours, either way, in one byte. Its steps are two seconds around zero, and 5% far from it.
class ExcessScale {
public:
    using Step = std::uint8_t;

    ExcessScale()
    {
        constexpr double stepOfZero = 128;
        constexpr double evenWithinSeconds = 40;
        constexpr double stepsToGrowByE = 21;
        for (std::size_t step = 0; step < m_seconds.size(); ++step) {
            const double growth = (static_cast<double>(step) - stepOfZero) / stepsToGrowByE;
            m_seconds[step] = static_cast<std::int16_t>(std::lround(evenWithinSeconds * std::sinh(growth)));
        }
        Step step = 0;
        for (int seconds = -most; seconds <= most; ++seconds) {
            while (m_seconds[step] + m_seconds[step + 1] < 2 * seconds)
                ++step;
            m_steps.push_back(step);
        }
    }

    double seconds(Step step) const { return m_seconds[step]; }
    Step stepNearest(double seconds) const
    {
        constexpr double toNearest = 0.5;
        return m_steps[static_cast<std::size_t>(std::clamp<double>(seconds, -most, most) + most + toNearest)];
    }

private:
    static constexpr int most = 7200;

    std::array<std::int16_t, 256> m_seconds{};
    /// For each whole second, from the lowest up.
    std::vector<Step> m_steps;
};

} // namespace tiffin::geo
