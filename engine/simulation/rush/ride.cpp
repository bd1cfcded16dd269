#include "simulation/rush/ride.h"

#include "simulation/bearing.h"

namespace tiffin::simulation {

Ride::Ride(geo::Path path, Time start)
    : m_end(path.points.back()), m_endsAt(start + path.duration()), m_start(start), m_path(std::move(path))
{
}

Motion Ride::at(Time now)
{
    if (now >= m_endsAt)
        return {m_end};
    const double seconds = toSeconds(now - m_start);
    while (m_ahead + 1 < m_path.points.size() && m_path.elapsed[m_ahead] <= seconds)
        ++m_ahead;
    const auto from = m_path.points[m_ahead - 1];
    const auto to = m_path.points[m_ahead];
    const double span = m_path.elapsed[m_ahead] - m_path.elapsed[m_ahead - 1];
    if (span <= 0 || from == to)
        return {to};
    const double share = std::min(1.0, (seconds - m_path.elapsed[m_ahead - 1]) / span);
    return {from + (to - from) * share, static_cast<float>(geo::distance(from, to).value / span),
            headingOf(from, to)};
}

} // namespace tiffin::simulation
