#pragma once

#include "formats/osm_extract.h"
#include "geo/plane.h"

#include <span>

namespace tiffin::formats::osm {

using Line = std::vector<geo::Point>;

/// An extract laid on the plane, around the part of it that has streets. The extract must outlive it.
class Sheet {
public:
    /// There must be a street node.
    Sheet(const Extract& extract, std::span<const GeoPoint> streetNodes);

    const Extract& extract() const { return *m_extract; }
    const geo::Projection& projection() const { return m_projection; }
    const geo::Box& bounds() const { return m_bounds; }

    /// None for a node that is absent, or so far off that it must be a mistake.
    std::optional<geo::Point> pointOf(const Node* node) const;
    /// The stretches of a way that remain when such nodes are left out.
    std::vector<Line> runsOf(std::span<const ObjectId> nodes) const;

private:
    const Extract* m_extract;
    geo::Projection m_projection;
    geo::Box m_bounds;
};

} // namespace tiffin::formats::osm
