#pragma once

#include "geo/outline.h"
#include "protocol/zone.h"

#include <unordered_map>

namespace tiffin::rewards {

/// Finds the zone of a place among thousands: the smallest around it, and the oldest of equal ones.
class ZoneGrid {
public:
    void add(const Zone& zone);
    /// A default id outside every zone.
    ZoneId zoneAt(GeoPoint point) const;

private:
    struct Entry {
        ZoneId id;
        geo::Outline outline;
    };

    std::vector<Entry> m_entries;
    /// The entries whose boxes touch each square, and those that are too large to list so.
    std::unordered_map<std::int64_t, std::vector<std::size_t>> m_squares;
    std::vector<std::size_t> m_large;
};

} // namespace tiffin::rewards
