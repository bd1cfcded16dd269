#pragma once

#include "core/random.h"
#include "simulation/rush/ride.h"

namespace tiffin::simulation {

/// A courier's phone. It is a few metres off, and now and then it loses its signal.
class Phone {
public:
    static constexpr auto reportsEvery = 4s;

    Phone(Random random, Time now);

    /// Now, or the end of the present loss of signal.
    Time hasSignalFrom(Time now) const { return now >= m_lostAt ? std::max(now, m_foundAt) : now; }
    /// Takes a fix, and adds to `upload` what can be sent. The backlog of a loss of signal follows the newest
    /// fix.
    void report(CourierId courier, const Motion& motion, const geo::Projection& projection, Time now,
                std::vector<Fix>& upload);

    /// An outage of the network, beside the phone's own losses.
    void loseSignal(Time now, Time until);
    /// Ends an outage, and says whether there was one.
    bool regainSignal(Time now);

private:
    void drawNextLoss(Time now);

    Random m_random;
    Seconds m_usuallyLasts{};
    /// The error of a standing phone, which holds still.
    geo::Point m_offset;
    Time m_lostAt;
    Time m_foundAt;
    bool m_inOutage = false;
    std::vector<Fix> m_backlog;
};

} // namespace tiffin::simulation
