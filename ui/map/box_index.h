#pragma once

#include "geo/grid.h"

#include <cstdint>
#include <vector>

namespace tiffin::ui::map {

/// Finds the numbered boxes that overlap a box.
class BoxIndex {
public:
    BoxIndex() = default;
    /// Boxes may lie outside `bounds`.
    explicit BoxIndex(const geo::Box& bounds);

    void add(std::uint32_t number, const geo::Box& box);
    /// Each once, in the order in which they were added.
    std::vector<std::uint32_t> overlapping(const geo::Box& box) const;

private:
    struct Entry {
        std::uint32_t number = 0;
        geo::Box box;
    };

    template <class Visit>
    void forEachSquare(const geo::Box& box, const Visit& visit) const;

    geo::Grid m_grid;
    std::vector<Entry> m_entries;
    std::vector<std::vector<std::uint32_t>> m_squares{1};
};

} // namespace tiffin::ui::map
