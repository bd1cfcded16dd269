#pragma once

#include "protocol/feed.h"
#include "service/live_city.h"

namespace tiffin::service {

/// Watches couriers on their way to a stop, for those who stand still or stray.
///
/// A route search for each courier would cost too much, so the matrix does the watching: only someone who
/// rides a long way without getting any nearer in time has their exact route looked up.
class RideWatch {
public:
    struct Conduct {
        /// None, OffRoute or Stationary.
        Attention attention = Attention::None;
        Time movedAt;
        Metres astray;
        /// For one who is off route: the stretch that they should have ridden, from where they left it.
        std::vector<geo::Point> shunned;
    };

    /// Where a courier left their route.
    struct Turning {
        CourierId courier;
        geo::Point point;
        Time at;
    };

    RideWatch(const LiveCity& city, const Feed& feed) : m_city(city), m_feed(feed) {}

    void refresh(Time now);
    const Conduct& conductOf(CourierId courier) const;
    void prefetchConductOf(CourierId courier) const { m_legs.prefetch(courier); }
    /// Those of the last quarter of an hour, oldest first.
    const std::vector<Turning>& turnings() const { return m_turnings; }

private:
    struct Leg {
        geo::Point target;
        geo::Point stoodAt;
        /// The least ride that has been left, and while they are off route, the most.
        Seconds least{};
        Seconds most{};
        /// Where they were when it was the least, and where they have been from a little before that.
        geo::Point nearestAt;
        std::vector<geo::Point> trail;
        /// From `nearestAt`. Empty until they are suspected.
        std::vector<geo::Point> expected;
        Conduct conduct;
    };

    /// None for a courier with nowhere to ride to, or whose phone does not tell.
    std::optional<geo::Place> targetOf(const Route& route, const GeoPoint* sideTrip) const;
    bool mayLinger(const Route& route, Seconds ride, Time now) const;
    void follow(const Route& route, const geo::Place& target, Time now);
    void followWay(Leg& leg, CourierId courier, geo::Point at, Seconds ride, Time now);
    void noteTurning(Leg& leg, CourierId courier, Time now);

    const LiveCity& m_city;
    const Feed& m_feed;
    IdMap<CourierId, Leg> m_legs;
    std::vector<Turning> m_turnings;
    int m_searchesLeft = 0;
};

} // namespace tiffin::service
