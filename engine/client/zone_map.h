#pragma once

#include "client/live_view.h"
#include "geo/outline.h"

namespace tiffin {

/// Says which of a live view's zones a place is in. Where zones overlap, a place belongs to the smallest, and
/// to the oldest of equal ones; a pause or a condition covers all the ground of its zone.
class ZoneMap {
public:
    /// The view must outlive it. It has no zones until it is reset.
    explicit ZoneMap(const LiveView& view) : m_view(&view) {}

    /// Call these once the view has been replaced, or has taken the event.
    void reset();
    /// Whether a zone changed.
    bool note(const Event& event);

    /// Null outside every zone.
    const Zone* zoneAt(GeoPoint point) const;
    bool covers(ZoneId zone, GeoPoint point) const;
    /// Null for a zone that is gone.
    const geo::Outline* outlineOf(ZoneId zone) const;
    /// That of the smallest zone around the point that has one, or else the city's.
    DispatchMode dispatchModeAt(GeoPoint point) const;

private:
    struct Entry {
        ZoneId id;
        geo::Outline outline;
    };

    void put(const Zone& zone);

    const LiveView* m_view;
    /// The smallest first.
    std::vector<Entry> m_entries;
};

} // namespace tiffin
