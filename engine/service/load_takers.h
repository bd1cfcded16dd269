#pragma once

#include "protocol/interventions.h"
#include "service/estimator.h"
#include "service/snapshots.h"

namespace tiffin::service {

/// The ways to give a stranded courier's load to another.
class LoadTakers {
public:
    /// The courier must carry something.
    LoadTakers(const Knowledge& known, const Estimator& estimator, CourierId stranded, Time now);

    /// The nearest couriers who are at work and have room, best first.
    std::vector<CourierChoice> ranking() const;
    /// With none, the best. It is refused for want of room.
    Result<HandOverPreview> preview(std::optional<CourierId> taker) const;

private:
    struct Way {
        Route route;
        std::map<OrderId, Time> arrivals;
        /// The minutes until the load's orders arrive, and those that the taker's own lose.
        double cost = 0;
    };

    Way timed(Route route, bool exact) const;
    std::optional<Way> wayFor(const Courier& taker) const;
    Time reachedAt(const Courier& taker) const;
    std::vector<Warning> warningsFor(const Courier& taker) const;

    const LiveCity& m_city;
    const Estimator& m_estimator;
    const Route& m_stranded;
    Time m_now;
    std::vector<OrderId> m_load;
    Detour m_meeting;
};

} // namespace tiffin::service
