#pragma once

#include "service/lessons.h"
#include "service/live_city.h"

namespace tiffin::service {

/// Learns couriers' and stores' habits from what couriers report.
class FleetWatch {
public:
    FleetWatch(const LiveCity& city, Lessons& lessons) : m_city(city), m_lessons(lessons) {}

    /// Call it before the city takes the event, since it compares rows with what they were.
    void note(const Event& event);

private:
    /// Where a courier last handed over, and when they will have set off from there.
    struct Departure {
        geo::Place place;
        Time at;
    };

    void noteMove(const Order& before, const Order& order, const Event& event);
    void notePickup(const Order& order, const Route& route, Time at);
    void noteArrival(const Route& route);

    const LiveCity& m_city;
    Lessons& m_lessons;
    IdMap<CourierId, Departure> m_departures;
};

} // namespace tiffin::service
