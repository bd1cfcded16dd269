#include "ui/map/box_index.h"

#include "ui/map/camera.h"

namespace tiffin::ui::map {

BoxIndex::BoxIndex(const geo::Box& bounds) : m_grid(bounds, 400_m, 4096), m_squares(m_grid.size()) {}

template <class Visit>
void BoxIndex::forEachSquare(const geo::Box& box, const Visit& visit) const
{
    for (int row = m_grid.row(box.min); row <= m_grid.row(box.max); ++row) {
        for (int column = m_grid.column(box.min); column <= m_grid.column(box.max); ++column)
            visit(m_grid.square(column, row));
    }
}

void BoxIndex::add(std::uint32_t number, const geo::Box& box)
{
    const auto entry = static_cast<std::uint32_t>(m_entries.size());
    m_entries.push_back({number, box});
    forEachSquare(box, [&](std::size_t square) { m_squares[square].push_back(entry); });
}

std::vector<std::uint32_t> BoxIndex::overlapping(const geo::Box& box) const
{
    std::vector<std::uint32_t> found;
    forEachSquare(box, [&](std::size_t square) {
        std::ranges::copy_if(m_squares[square], std::back_inserter(found),
                             [&](std::uint32_t entry) { return overlap(m_entries[entry].box, box); });
    });
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    for (auto& entry : found)
        entry = m_entries[entry].number;
    return found;
}

} // namespace tiffin::ui::map
