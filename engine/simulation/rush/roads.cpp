#include "simulation/rush/roads.h"

#include "geo/line_spot.h"
#include "simulation/rush/chance.h"

namespace tiffin::simulation {

Roads::Roads(const Setting& setting, Time startsAt, Random random)
    : m_startsAt(startsAt), m_congestion(setting.downtown(), random), m_router(*setting.graph)
{
}

void Roads::setRoadblock(std::unique_ptr<Roadblock> roadblock)
{
    m_roadblock = std::move(roadblock);
    m_roadblockKnown = false;
}

bool Roads::hearOfClosure(std::span<const geo::Point> road)
{
    if (!m_roadblock || m_roadblockKnown)
        return false;
    return m_roadblockKnown = geo::spotOn(road, m_roadblock->middle()).away < 150_m;
}

geo::Path Roads::wayOf(const Rider& rider, geo::Point from, geo::Point to)
{
    constexpr float puzzledSeconds = 40;
    auto path = m_router.route(from, to, rider.vehicle);
    if (!m_roadblock || !m_roadblock->cut(path))
        return path;
    if (m_roadblockKnown)
        return m_roadblock->wayRound(from, to, rider.vehicle);
    const auto round = m_roadblock->wayRound(path.points.back(), to, rider.vehicle);
    const float turnsAt = path.elapsed.back() + puzzledSeconds;
    path.points.insert(path.points.end(), round.points.begin(), round.points.end());
    for (const float elapsed : round.elapsed)
        path.elapsed.push_back(turnsAt + elapsed);
    return path;
}

Ride Roads::rideOf(Rider& rider, geo::Point from, geo::Point to, Time now)
{
    constexpr std::array<double, vehicleKinds> inRain{1.8, 1.9, 1.5};
    auto path = wayOf(rider, from, to);
    double slowness = rider.slowness * scatter(rider.luck, 0.06);
    if (m_raining)
        slowness *= inRain[static_cast<std::size_t>(rider.vehicle)];
    double taken = 0;
    float free = 0;
    for (std::size_t index = 1; index < path.points.size(); ++index) {
        const auto sinceStart = now - m_startsAt + roundSeconds(taken);
        const double stretch = path.elapsed[index] - free;
        free = path.elapsed[index];
        taken += stretch * slowness * m_congestion.slowdown(path.points[index], sinceStart, rider.vehicle);
        path.elapsed[index] = static_cast<float>(taken);
    }
    return {std::move(path), now};
}

} // namespace tiffin::simulation
