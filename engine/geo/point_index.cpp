#include "geo/point_index.h"

#include <algorithm>

namespace tiffin::geo {

namespace {

constexpr std::size_t leafSize = 24;

struct Neighbour {
    double squared = 0;
    std::uint32_t index = 0;

    bool operator<(const Neighbour& other) const
    {
        return squared < other.squared || (squared == other.squared && index < other.index);
    }
};

std::vector<std::uint32_t> indexesOf(const std::vector<Neighbour>& neighbours)
{
    std::vector<std::uint32_t> indexes(neighbours.size());
    std::ranges::transform(neighbours, indexes.begin(), &Neighbour::index);
    return indexes;
}

/// For the few dozen that dispatch asks for, shifting a sorted row is quicker than keeping a heap.
void insertInOrder(std::vector<Neighbour>& row, Neighbour added)
{
    row.push_back(added);
    auto slot = row.end() - 1;
    for (; slot != row.begin() && added < *(slot - 1); --slot)
        *slot = *(slot - 1);
    *slot = added;
}

} // namespace

PointIndex::PointIndex(std::span<const Point> points)
{
    m_entries.reserve(points.size());
    for (const auto point : points)
        m_entries.push_back({point, static_cast<std::uint32_t>(m_entries.size())});
    build(m_entries);
}

void PointIndex::build(std::span<Entry> entries)
{
    if (entries.size() <= leafSize)
        return;
    Box box{entries.front().point, entries.front().point};
    for (const auto& entry : entries)
        box = including(box, entry.point);

    const bool splitsX = box.width() > box.height();
    const auto middle = entries.size() / 2;
    std::ranges::nth_element(
        entries, entries.begin() + static_cast<std::ptrdiff_t>(middle), {},
        [splitsX](const Entry& entry) { return splitsX ? entry.point.x : entry.point.y; });
    entries[middle].splitsX = splitsX;
    build(entries.first(middle));
    build(entries.subspan(middle + 1));
}

/// Visits the entries within the squared `limit`, which visiting may lower. None of them is nearer to the
/// centre than `gap` along either axis.
template <class Visit>
void PointIndex::search(std::span<const Entry> entries, Point centre, Point gap, const double& limit,
                        const Visit& visit)
{
    const auto offer = [&](const Entry& entry) {
        if (const double squared = squaredDistance(entry.point, centre); squared <= limit)
            visit(Neighbour{squared, entry.index});
    };
    if (entries.size() <= leafSize) {
        std::ranges::for_each(entries, offer);
        return;
    }
    const auto middle = entries.size() / 2;
    const auto& split = entries[middle];
    const double past = split.splitsX ? centre.x - split.point.x : centre.y - split.point.y;
    search(past < 0 ? entries.first(middle) : entries.subspan(middle + 1), centre, gap, limit, visit);

    (split.splitsX ? gap.x : gap.y) = past;
    if (squaredDistance(gap, {}) > limit)
        return;
    offer(split);
    search(past < 0 ? entries.subspan(middle + 1) : entries.first(middle), centre, gap, limit, visit);
}

std::vector<std::uint32_t> PointIndex::nearest(Point centre, std::size_t count, Metres radius,
                                               const Filter& accepts) const
{
    if (count == 0 || radius.value < 0)
        return {};
    std::vector<Neighbour> found;
    found.reserve(std::min(count, size()) + 1);
    double limit = radius.value * radius.value;
    search(m_entries, centre, {}, limit, [&](Neighbour neighbour) {
        if (accepts && !accepts(neighbour.index))
            return;
        insertInOrder(found, neighbour);
        if (found.size() > count)
            found.pop_back();
        if (found.size() == count)
            limit = found.back().squared;
    });
    return indexesOf(found);
}

std::vector<std::uint32_t> PointIndex::within(Point centre, Metres radius) const
{
    if (radius.value < 0)
        return {};
    std::vector<Neighbour> found;
    search(m_entries, centre, {}, radius.value * radius.value,
           [&](Neighbour neighbour) { found.push_back(neighbour); });
    std::sort(found.begin(), found.end());
    return indexesOf(found);
}

} // namespace tiffin::geo
