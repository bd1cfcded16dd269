#pragma once

#include "geo/plane.h"

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <vector>

namespace tiffin::geo {

/// Finds points near a point, and names them by their index in the span that it was built from.
///
/// It is a k-d tree, so a crowd at one restaurant or a stray far away costs nothing extra. It copies the
/// points and never changes; any number of threads may ask at once.
class PointIndex {
public:
    using Filter = std::function<bool(std::uint32_t index)>;
    static constexpr Metres anywhere{std::numeric_limits<double>::infinity()};

    PointIndex() = default;
    explicit PointIndex(std::span<const Point> points);

    std::size_t size() const { return m_entries.size(); }

    /// Up to `count` points that are no farther than `radius` and pass the filter: nearest first, ties by
    /// index.
    std::vector<std::uint32_t> nearest(Point centre, std::size_t count, Metres radius = anywhere,
                                       const Filter& accepts = {}) const;
    /// Every point no farther than `radius`, in the same order.
    std::vector<std::uint32_t> within(Point centre, Metres radius) const;

private:
    struct Entry {
        Point point;
        std::uint32_t index = 0;
        /// For an entry that splits its range: whether into west and east, rather than south and north.
        bool splitsX = false;
    };

    static void build(std::span<Entry> entries);
    template <class Visit>
    static void search(std::span<const Entry> entries, Point centre, Point gap, const double& limit,
                       const Visit& visit);

    std::vector<Entry> m_entries;
};

} // namespace tiffin::geo
