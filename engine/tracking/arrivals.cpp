#include "tracking/arrivals.h"

#include <algorithm>

namespace tiffin::tracking {

Time smoothed(Time shown, Time fresh, Millis elapsed)
{
    constexpr Millis lag = 20s;
    if (elapsed <= 0s)
        return shown;
    return shown + (fresh - shown) * elapsed.count() / (elapsed + lag).count();
}

void UsualDelay::learn(Millis delay)
{
    constexpr int firstWeight = 15;
    constexpr int memory = 25;
    constexpr double furthestPull = 120;
    samples = std::min(samples + 1, memory);
    seconds += std::clamp(toSeconds(delay) - seconds, -furthestPull, furthestPull) / (samples + firstWeight);
}

} // namespace tiffin::tracking
