#include "geo/live_positions.h"

namespace tiffin::geo {
namespace {

/// Its phone's clock is wrong or, if it was once taken, the engine's has been set back since.
bool isInFuture(const Fix& fix, Time now)
{
    return fix.takenAt > now + 1min;
}

} // namespace

FixOutcome LivePositions::report(const Fix& fix, Time now)
{
    if (fix.courierId.value <= 0 || !fix.location.isValid())
        return FixOutcome::Invalid;
    // Kept, it would outrank every honest fix until the real time caught up with it.
    if (isInFuture(fix, now)) {
        m_wrongClocks[fix.courierId] = true;
        return FixOutcome::InFuture;
    }
    // Phones upload buffered fixes after a tunnel, so arrival order is not time order.
    const auto* known = m_fixes.find(fix.courierId);
    if ((known && fix.takenAt <= known->takenAt && !isInFuture(*known, now)) || hasExpired(fix, now))
        return FixOutcome::Older;
    m_fixes[fix.courierId] = fix;
    m_wrongClocks.erase(fix.courierId);
    return FixOutcome::Kept;
}

std::vector<CourierId> LivePositions::expire(Time now)
{
    std::vector<CourierId> expired;
    for (const auto& fix : m_fixes) {
        if (hasExpired(fix, now) || isInFuture(fix, now))
            expired.push_back(fix.courierId);
    }
    for (const auto courier : expired)
        m_fixes.erase(courier);
    return expired;
}

void LivePositions::forget(CourierId courier)
{
    m_fixes.erase(courier);
    m_wrongClocks.erase(courier);
}

} // namespace tiffin::geo
