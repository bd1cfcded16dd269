#include "ui/map/marker_cursor.h"

namespace tiffin::ui::map {

namespace {

template <class Id>
bool standsFor(const Marker& marker, const Id& id)
{
    return marker.as<Id>() && *marker.as<Id>() == id;
}

/// A cluster has no id, and shifts a little as its members move.
bool standsFor(const Marker& marker, const Cluster& cluster)
{
    return marker.as<Cluster>() && (marker.as<Cluster>()->middle - cluster.middle).manhattanLength() < 20;
}

} // namespace

std::vector<const Marker*> markersAsRead(const Markers& markers)
{
    constexpr double rowHeight = 60;
    std::vector<const Marker*> read;
    read.reserve(markers.all().size());
    for (const auto& marker : markers.all())
        read.push_back(&marker);
    std::ranges::stable_sort(read, {}, [](const Marker* marker) {
        return std::pair(std::floor(marker->middle.y() / rowHeight), marker->middle.x());
    });
    return read;
}

void MarkerCursor::step(const Markers& markers, int by)
{
    auto read = markersAsRead(markers);
    if (by < 0)
        std::ranges::reverse(read);
    if (const auto present = std::ranges::find(read, markerIn(markers)); present != read.end())
        std::ranges::rotate(read, present + 1);
    // The stops of a route may give one restaurant two markers, of which the cursor knows only the first.
    for (const auto* marker : read) {
        m_subject = marker->subject;
        if (markerIn(markers) == marker)
            return;
    }
}

const Marker* MarkerCursor::markerIn(const Markers& markers) const
{
    if (!m_subject)
        return nullptr;
    const auto found = std::ranges::find_if(markers.all(), [this](const Marker& marker) {
        return std::visit([&](const auto& subject) { return standsFor(marker, subject); }, *m_subject);
    });
    return found == markers.all().end() ? nullptr : &*found;
}

} // namespace tiffin::ui::map
