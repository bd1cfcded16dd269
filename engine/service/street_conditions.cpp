#include "service/street_conditions.h"

namespace tiffin::service {

void StreetConditions::note(const Event& event)
{
    m_stale =
        m_stale || std::ranges::any_of(event.changes, [](const Change& change) {
            return std::holds_alternative<Condition>(change.row) || std::holds_alternative<Zone>(change.row);
        });
}

bool StreetConditions::apply()
{
    if (!std::exchange(m_stale, false))
        return false;
    const auto& view = m_city.view();
    std::vector<geo::SlowGround> slowGround;
    std::vector<std::vector<GeoPoint>> closedRoads;
    for (const auto& condition : view.rows<Condition>()) {
        std::ranges::copy(condition.roads, std::back_inserter(closedRoads));
        if (condition.kind != ConditionKind::SlowTravel)
            continue;
        const double factor = 1 + static_cast<double>(condition.slowdown.millionths) / Rate::whole;
        if (!condition.zoneId)
            slowGround.push_back({.factor = factor});
        else if (const auto* zone = view.rows<Zone>().find(*condition.zoneId))
            slowGround.push_back({zone->rings, factor});
    }
    if (slowGround == m_slowGround && closedRoads == m_closedRoads)
        return false;
    m_slowGround = std::move(slowGround);
    m_closedRoads = std::move(closedRoads);
    m_city.travel().setSlowGround(m_slowGround);
    m_city.travel().setClosedRoads(m_closedRoads);
    return true;
}

} // namespace tiffin::service
