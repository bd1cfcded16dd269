#include "rewards/zone_grid.h"

#include <cmath>

namespace tiffin::rewards {
namespace {

constexpr std::int64_t mostSquares = 400;

/// Squares are a hundredth of a degree, about a kilometre.
std::int64_t gridLine(double degrees)
{
    return static_cast<std::int64_t>(std::floor(degrees * 100));
}

std::int64_t squareKey(std::int64_t row, std::int64_t column)
{
    return row * 100'000 + column;
}

} // namespace

void ZoneGrid::add(const Zone& zone)
{
    const auto index = m_entries.size();
    m_entries.push_back({zone.id, geo::Outline(zone.rings)});
    const auto& outline = m_entries.back().outline;
    const auto south = gridLine(outline.southWest().lat), north = gridLine(outline.northEast().lat);
    const auto west = gridLine(outline.southWest().lon), east = gridLine(outline.northEast().lon);
    if (west > east || (north - south + 1) * (east - west + 1) > mostSquares)
        return m_large.push_back(index);
    for (auto row = south; row <= north; ++row) {
        for (auto column = west; column <= east; ++column)
            m_squares[squareKey(row, column)].push_back(index);
    }
}

ZoneId ZoneGrid::zoneAt(GeoPoint point) const
{
    const auto sizeOf = [](const Entry& entry) { return std::pair(entry.outline.squareMetres(), entry.id); };
    const Entry* smallest = nullptr;
    const auto consider = [&](std::size_t index) {
        const auto& entry = m_entries[index];
        if (entry.outline.contains(point) && (!smallest || sizeOf(entry) < sizeOf(*smallest)))
            smallest = &entry;
    };
    std::ranges::for_each(m_large, consider);
    if (const auto near = m_squares.find(squareKey(gridLine(point.lat), gridLine(point.lon)));
        near != m_squares.end())
        std::ranges::for_each(near->second, consider);
    return smallest ? smallest->id : ZoneId();
}

} // namespace tiffin::rewards
