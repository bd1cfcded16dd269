#include "dispatch/cells.h"

namespace tiffin::dispatch {
namespace {

void halve(std::span<Located> items, int mostWork, std::vector<std::vector<Index>>& cells)
{
    int work = 0;
    geo::Box box{items.front().point, items.front().point};
    for (const auto& item : items) {
        work += item.work;
        box.min = {std::min(box.min.x, item.point.x), std::min(box.min.y, item.point.y)};
        box.max = {std::max(box.max.x, item.point.x), std::max(box.max.y, item.point.y)};
    }
    if (work <= mostWork || items.size() == 1) {
        auto& cell = cells.emplace_back(items.size());
        std::ranges::transform(items, cell.begin(), &Located::index);
        std::ranges::sort(cell);
        return;
    }
    const bool wide = box.width() > box.height();
    const auto half = items.size() / 2;
    std::ranges::nth_element(
        items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
        [&](const Located& item) { return std::pair(wide ? item.point.x : item.point.y, item.index); });
    halve(items.first(half), mostWork, cells);
    halve(items.subspan(half), mostWork, cells);
}

} // namespace

std::vector<std::vector<Index>> splitIntoCells(std::vector<Located> items, int mostWork, double angle)
{
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    for (auto& item : items) {
        const auto [x, y] = item.point;
        item.point = {x * cosine - y * sine, x * sine + y * cosine};
    }
    std::vector<std::vector<Index>> cells;
    if (!items.empty())
        halve(items, mostWork, cells);
    return cells;
}

} // namespace tiffin::dispatch
