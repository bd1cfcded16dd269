#pragma once

#include "service/live_city.h"

namespace tiffin::service {

/// Tells a city's travel times of its slow ground and its closed roads.
class StreetConditions {
public:
    explicit StreetConditions(LiveCity& city) : m_city(city) {}

    void note(const Event& event);
    /// Whether the travel times changed. Nobody may be reading them meanwhile.
    bool apply();

private:
    LiveCity& m_city;
    std::vector<geo::SlowGround> m_slowGround;
    std::vector<std::vector<GeoPoint>> m_closedRoads;
    bool m_stale = true;
};

} // namespace tiffin::service
