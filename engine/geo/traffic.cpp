#include "geo/traffic.h"

#include "geo/along_path.h"

namespace tiffin::geo {

namespace {

constexpr int regionLevel = 13;
constexpr auto trafficHalfLife = 6min;

/// Over a few seconds, a phone's error is as large as the distance ridden.
constexpr auto shortestStretch = 30s;
/// After a longer silence, nobody knows which way the courier went.
constexpr auto longestSilence = 90s;

/// Outside these, the courier was parked or the phone was wrong.
constexpr double leastSlowdown = 0.5;
constexpr double mostSlowdown = 4;

} // namespace

void Traffic::Riding::add(const Riding& other)
{
    secondsTaken += other.secondsTaken;
    secondsFree += other.secondsFree;
    secondsExplained += other.secondsExplained;
}

double Traffic::Riding::slowdown(double expected) const
{
    constexpr double secondsOfTrust = 120;
    return std::clamp((secondsTaken + secondsOfTrust * expected) / (secondsFree + secondsOfTrust),
                      leastSlowdown, mostSlowdown);
}

void Traffic::observe(const Fix& earlier, const Fix& later, Vehicle vehicle)
{
    const auto gap = later.takenAt - earlier.takenAt;
    if (later.courierId.value <= 0 || gap <= 0s || gap > longestSilence || !earlier.location.isValid() ||
        !later.location.isValid())
        return;
    const auto from = m_graph->projection().toPlane(earlier.location);
    const auto to = m_graph->projection().toPlane(later.location);
    constexpr double metresPerSecondOfAJump = 45;
    if (distance(from, to).value > metresPerSecondOfAJump * toSeconds(gap))
        return;

    const std::scoped_lock lock(m_observing);
    auto& stretch = m_stretches[later.courierId];
    if (!stretch.courierId || stretch.lastFixAt != earlier.takenAt)
        stretch = {later.courierId, from, earlier.takenAt};
    stretch.lastFixAt = later.takenAt;
    if (later.takenAt - stretch.startedAt < shortestStretch)
        return;
    note(stretch, to, vehicle);
    stretch = {later.courierId, to, later.takenAt, later.takenAt};
}

void Traffic::note(const Stretch& stretch, Point end, Vehicle vehicle)
{
    constexpr auto standingWithin = 30_m;
    const auto apart = distance(stretch.start, end);
    if (apart < standingWithin)
        return;
    // More would cost route searches and add little.
    constexpr double enoughSeconds = 400;
    const auto region = regionAt((stretch.start + end) * 0.5, vehicle);
    if (const auto seen = m_fresh.find(region);
        seen != m_fresh.end() && seen->second.secondsTaken > enoughSeconds)
        return;

    constexpr auto onTheRoad = 25_m;
    const auto first = m_graph->snap(stretch.start, vehicle, onTheRoad);
    const auto last = m_graph->snap(end, vehicle, onTheRoad);
    if (!first || !last)
        return;
    const auto path = m_router.route(*first, *last, vehicle);
    const double taken = toSeconds(stretch.lastFixAt - stretch.startedAt);
    const Riding riding{taken, path.elapsed.back(), taken - taken / m_slowGround.between(stretch.start, end)};
    // A long way round means that a fix fell on the wrong carriageway.
    const bool isDirect = lengthOf(path).value < 1.7 * apart.value;
    if (isDirect && riding.secondsTaken >= leastSlowdown * riding.secondsFree &&
        riding.secondsTaken <= mostSlowdown * riding.secondsFree)
        m_fresh[region].add(riding);
}

void Traffic::correct(Time now)
{
    const std::scoped_lock lock(m_observing);
    const double kept =
        std::exp2(-std::max(0.0, toSeconds(now - m_correctedAt)) / toSeconds(trafficHalfLife));
    m_correctedAt = now;
    for (auto& [region, riding] : m_known)
        riding = {riding.secondsTaken * kept, riding.secondsFree * kept};
    std::erase_if(m_known, [](const auto& known) { return known.second.secondsFree < 0.5; });
    for (const auto& [region, riding] : std::exchange(m_fresh, {})) {
        // Ground that is less slow than was said must not teach that traffic flows better than freely.
        const double least = std::min(riding.secondsTaken, riding.secondsFree);
        m_known[region].add(
            {std::max(least, riding.secondsTaken - riding.secondsExplained), riding.secondsFree});
    }
    sumUpCity();

    std::vector<CourierId> silent;
    for (const auto& stretch : m_stretches) {
        if (now - stretch.lastFixAt > longestSilence)
            silent.push_back(stretch.courierId);
    }
    for (const auto courier : silent)
        m_stretches.erase(courier);
}

void Traffic::sumUpCity()
{
    std::array<Riding, 2> totals;
    for (const auto& [region, riding] : m_known)
        totals[region.motors ? 1 : 0].add(riding);
    m_citySlowdown = {totals[0].slowdown(1), totals[1].slowdown(1)};
}

double Traffic::slowdown(Point point, Vehicle vehicle) const
{
    if (m_known.empty())
        return 1;
    const auto region = regionAt(point, vehicle);
    const double city = m_citySlowdown[region.motors ? 1 : 0];
    const auto known = m_known.find(region);
    return known == m_known.end() ? city : known->second.slowdown(city);
}

void Traffic::setSlowGround(SlowMap ground)
{
    const std::scoped_lock lock(m_observing);
    m_slowGround = std::move(ground);
}

Traffic::Region Traffic::regionAt(Point point, Vehicle vehicle) const
{
    return {vehicle != Vehicle::Bicycle, S2Cell::at(m_graph->projection().toGlobe(point), regionLevel)};
}

LearnedTraffic Traffic::learned() const
{
    LearnedTraffic learned{m_correctedAt};
    for (const auto& [region, riding] : m_known)
        learned.regions.push_back(
            {region.cell.token(), region.motors, riding.secondsTaken, riding.secondsFree});
    return learned;
}

void Traffic::restore(const LearnedTraffic& learned)
{
    m_correctedAt = learned.correctedAt;
    m_known.clear();
    for (const auto& saved : learned.regions) {
        const auto cell = S2Cell::fromToken(saved.region);
        if (cell && saved.secondsTaken > 0 && saved.secondsFree > 0 &&
            std::isfinite(saved.secondsTaken + saved.secondsFree))
            m_known[{saved.motors, *cell}] = {saved.secondsTaken, saved.secondsFree};
    }
    sumUpCity();
}

} // namespace tiffin::geo
