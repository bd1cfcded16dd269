#pragma once

#include "geo/travel_times.h"

namespace tiffin::simulation {

/// Where a courier truly is at one moment.
struct Motion {
    geo::Point point;
    /// As in a Fix.
    float speed = 0;
    float heading = -1;
};

/// A courier's way through the streets, timed as it will really go. After its end they stand there.
class Ride {
public:
    explicit Ride(geo::Point standingAt = {}, Time since = {}) : m_end(standingAt), m_endsAt(since) {}
    Ride(geo::Path path, Time start);

    Time endsAt() const { return m_endsAt; }
    geo::Point end() const { return m_end; }
    /// The times asked about must not go back.
    Motion at(Time now);

private:
    geo::Point m_end;
    Time m_endsAt;
    Time m_start;
    geo::Path m_path;
    /// The next point of the path.
    std::size_t m_ahead = 1;
};

} // namespace tiffin::simulation
