#pragma once

#include "core/time.h"

#include <utility>

namespace tiffin::service {

/// Says when a periodic job is due. Beats fall on whole multiples of the period, whenever the engine started,
/// and those that were missed are not made up.
class Cadence {
public:
    explicit Cadence(Time start) : m_last(start - 1ms) {}

    bool isDue(Time now, Seconds period)
    {
        const auto last = std::exchange(m_last, now);
        return now.time_since_epoch() / period != last.time_since_epoch() / period;
    }

private:
    Time m_last;
};

} // namespace tiffin::service
