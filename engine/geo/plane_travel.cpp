#include "geo/plane_travel.h"

#include <algorithm>

namespace tiffin::geo {

PlaneTravel::PlaneTravel(Projection projection, PlaneSpeeds speeds)
    : m_projection(projection), m_step(std::max(speeds.roundUpTo, 1s))
{
    for (std::size_t kind = 0; kind < vehicleKinds; ++kind)
        m_stepsPerMetre[kind] = 1 / (speeds.metresPerSecond[kind] * toSeconds(m_step));
}

Seconds PlaneTravel::between(const Place& from, const Place& to, Vehicle vehicle) const
{
    // A trip through degrees moves a point by nanometres, which must not push a whole number of steps up to
    // the next. Between points on whole metres, any true excess is ten times this or more.
    constexpr double forgivenMetres = 1e-6;
    const double metres = distance(from.point, to.point).value - forgivenMetres;
    if (metres <= 0)
        return 0s;
    const double steps =
        metres * m_stepsPerMetre[static_cast<std::size_t>(vehicle)] * m_slow.between(from.point, to.point);
    return m_step * (static_cast<std::int64_t>(steps) + 1);
}

Path PlaneTravel::route(Point from, Point to, Vehicle vehicle) const
{
    return {{from, to}, {0, static_cast<float>(between({from}, {to}, vehicle).count())}};
}

} // namespace tiffin::geo
