#pragma once

#include "ui/map/markers.h"

namespace tiffin::ui::map {

/// Row by row from the top, as a page is read.
std::vector<const Marker*> markersAsRead(const Markers& markers);

/// The keyboard's place among the markers. It stays with its marker as that moves.
class MarkerCursor {
public:
    /// Goes to the next marker, or with -1 to the one before, round and round.
    void step(const Markers& markers, int by);
    void clear() { m_subject.reset(); }
    /// Null if it is on none, or its marker has left the view.
    const Marker* markerIn(const Markers& markers) const;

private:
    std::optional<Subject> m_subject;
};

} // namespace tiffin::ui::map
