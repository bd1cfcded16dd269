#pragma once

#include "dispatch/stops.h"
#include "geo/point_index.h"

namespace tiffin::dispatch {

/// Finds the nearest among some of the couriers or orders, and names them by their own indexes.
class SubsetIndex {
public:
    SubsetIndex() = default;
    template <class PointOf>
    SubsetIndex(std::vector<Index> members, const PointOf& pointOf) : m_members(std::move(members))
    {
        std::vector<geo::Point> points(m_members.size());
        std::ranges::transform(m_members, points.begin(), pointOf);
        m_index = geo::PointIndex(points);
    }

    const std::vector<Index>& members() const { return m_members; }

    std::vector<Index> nearest(geo::Point centre, std::size_t count,
                               Metres radius = geo::PointIndex::anywhere,
                               const geo::PointIndex::Filter& accepts = {}) const
    {
        auto found = accepts ? m_index.nearest(centre, count, radius,
                                               [&](Index position) { return accepts(m_members[position]); })
                             : m_index.nearest(centre, count, radius);
        for (auto& position : found)
            position = m_members[position];
        return found;
    }

private:
    std::vector<Index> m_members;
    geo::PointIndex m_index;
};

} // namespace tiffin::dispatch
