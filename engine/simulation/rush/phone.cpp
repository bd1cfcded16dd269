#include "simulation/rush/phone.h"

namespace tiffin::simulation {

Phone::Phone(Random random, Time now) : m_random(random)
{
    m_usuallyLasts = m_random.chance(0.1) ? 25min : 150min;
    m_offset = {m_random.between(-9, 9), m_random.between(-9, 9)};
    drawNextLoss(now);
}

void Phone::drawNextLoss(Time now)
{
    m_lostAt = now + 1min + roundSeconds(m_random.exponential(toSeconds(m_usuallyLasts)));
    m_foundAt = m_lostAt + 15s + roundSeconds(std::min(m_random.exponential(55), 300.0));
}

void Phone::loseSignal(Time now, Time until)
{
    m_inOutage = true;
    m_lostAt = std::min(m_lostAt, now);
    m_foundAt = until;
}

bool Phone::regainSignal(Time now)
{
    if (m_inOutage && m_lostAt <= now)
        m_foundAt = std::min(m_foundAt, now);
    return std::exchange(m_inOutage, false);
}

void Phone::report(CourierId courier, const Motion& motion, const geo::Projection& projection, Time now,
                   std::vector<Fix>& upload)
{
    const auto error =
        motion.speed > 0 ? geo::Point{m_random.between(-2, 2), m_random.between(-2, 2)} : m_offset;
    const Fix fix{courier, projection.toGlobe(motion.point + error), now, motion.speed, motion.heading};
    if (hasSignalFrom(now) > now)
        return m_backlog.push_back(fix);
    upload.push_back(fix);
    if (now >= m_foundAt) {
        upload.insert(upload.end(), m_backlog.begin(), m_backlog.end());
        m_backlog = std::vector<Fix>();
        drawNextLoss(now);
    }
}

} // namespace tiffin::simulation
