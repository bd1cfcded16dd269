#include "client/zone_map.h"

namespace tiffin {

void ZoneMap::reset()
{
    m_entries.clear();
    for (const auto& zone : m_view->rows<Zone>())
        put(zone);
}

bool ZoneMap::note(const Event& event)
{
    bool changed = false;
    for (const auto& change : event.changes) {
        const auto* zone = std::get_if<Zone>(&change.row);
        if (!zone)
            continue;
        changed = true;
        std::erase_if(m_entries, [&](const Entry& entry) { return entry.id == zone->id; });
        if (const auto* live = m_view->rows<Zone>().find(zone->id))
            put(*live);
    }
    return changed;
}

void ZoneMap::put(const Zone& zone)
{
    const auto rank = [](const Entry& entry) { return std::pair(entry.outline.squareMetres(), entry.id); };
    Entry entry{zone.id, geo::Outline(zone.rings)};
    const auto place = std::ranges::upper_bound(m_entries, rank(entry), {}, rank);
    m_entries.insert(place, std::move(entry));
}

const Zone* ZoneMap::zoneAt(GeoPoint point) const
{
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.outline.contains(point); });
    return found == m_entries.end() ? nullptr : m_view->rows<Zone>().find(found->id);
}

bool ZoneMap::covers(ZoneId zone, GeoPoint point) const
{
    const auto* outline = outlineOf(zone);
    return outline && outline->contains(point);
}

const geo::Outline* ZoneMap::outlineOf(ZoneId zone) const
{
    const auto found = std::ranges::find(m_entries, zone, &Entry::id);
    return found == m_entries.end() ? nullptr : &found->outline;
}

DispatchMode ZoneMap::dispatchModeAt(GeoPoint point) const
{
    for (const auto& [id, outline] : m_entries) {
        const auto* zone = m_view->rows<Zone>().find(id);
        if (zone && zone->dispatchMode && outline.contains(point))
            return *zone->dispatchMode;
    }
    return m_view->city().settings.dispatchMode;
}

} // namespace tiffin
