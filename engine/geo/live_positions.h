#pragma once

#include "core/id_map.h"
#include "core/location.h"

namespace tiffin::geo {

enum class FixOutcome : std::uint8_t {
    Kept,
    /// No newer than the fix that is known, or already expired.
    Older,
    /// Over a minute ahead of the engine's clock. It is discarded and the phone's clock is flagged.
    InFuture,
    /// It names no courier, or no place on the globe.
    Invalid,
};

/// The latest fix of each courier, for one thread.
class LivePositions {
public:
    explicit LivePositions(Seconds lifetime = 30min) : m_lifetime(lifetime) {}

    FixOutcome report(const Fix& fix, Time now);
    /// Drops the fixes that have outlived the lifetime, and says whose they were.
    std::vector<CourierId> expire(Time now);
    void forget(CourierId courier);

    const Fix* find(CourierId courier) const { return m_fixes.find(courier); }
    const IdMap<CourierId, Fix>& all() const { return m_fixes; }
    /// True from a fix in the future until the next one that is kept.
    bool hasWrongClock(CourierId courier) const { return m_wrongClocks.contains(courier); }

private:
    bool hasExpired(const Fix& fix, Time now) const { return fix.takenAt < now - m_lifetime; }

    Seconds m_lifetime;
    IdMap<CourierId, Fix> m_fixes;
    IdMap<CourierId, bool> m_wrongClocks;
};

} // namespace tiffin::geo
