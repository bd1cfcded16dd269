#include "simulation/city/quarters.h"

#include "simulation/bearing.h"

namespace tiffin::simulation {
namespace {

constexpr double arterialSpacing = 1060;
constexpr Metres districtSpacing = 1330_m;

Quarter quarterAround(geo::Point centre, bool downtown, Random& random)
{
    if (downtown)
        return {centre, {118, 0}, {0, 96}, true};
    const double angle = random.chance(0.45)
                             ? random.pick(std::array{0.0, fullTurn / 4})
                             : random.between(0.3, 1.27) + (random.chance(0.5) ? fullTurn / 4 : 0);
    return {centre, towards(angle) * random.between(140, 215),
            leftOf(towards(angle)) * random.between(78, 104)};
}

} // namespace

bool Superblock::contains(geo::Point point) const
{
    const auto span = clip(point, {1, 0});
    return span && span->first <= 0 && span->second >= 0;
}

std::optional<std::pair<double, double>> Superblock::clip(geo::Point origin, geo::Point direction) const
{
    double enters = -std::numeric_limits<double>::infinity();
    double leaves = std::numeric_limits<double>::infinity();
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const auto inward = leftOf(corners[(side + 1) % corners.size()] - corners[side]);
        const double depth = dot(origin - corners[side], inward);
        const double gain = dot(direction, inward);
        if (gain > 0)
            enters = std::max(enters, -depth / gain);
        else if (gain < 0)
            leaves = std::min(leaves, -depth / gain);
        else if (depth < 0)
            return std::nullopt;
    }
    return enters < leaves ? std::optional(std::pair(enters, leaves)) : std::nullopt;
}

Lattice::Lattice(const Terrain& terrain, Random random)
    : m_columns(static_cast<int>(terrain.extent().max.x * 1.06 / arterialSpacing + 1)),
      m_rows(static_cast<int>(terrain.extent().max.y * 1.06 / arterialSpacing + 1))
{
    constexpr double clearOfRiver = Terrain::embankment + 110;
    for (int row = -m_rows; row <= m_rows + 1; ++row) {
        for (int column = -m_columns; column <= m_columns + 1; ++column) {
            auto corner = geo::Point{column - 0.5, row - 0.5} * arterialSpacing;
            const double stray = geo::distance({}, corner).value < arterialSpacing ? 0 : 125;
            corner = corner + geo::Point{random.between(-stray, stray), random.between(-stray, stray)};
            if (const double offset = terrain.riverOffset(corner); std::abs(offset) < clearOfRiver)
                corner = terrain.besideRiver(corner.x, std::copysign(clearOfRiver, offset));
            m_corners.push_back(corner);
        }
    }
    const auto isBuiltUp = [&](geo::Point corner) { return terrain.remoteness(corner) < 1; };
    for (int row = -m_rows; row <= m_rows; ++row) {
        for (int column = -m_columns; column <= m_columns; ++column) {
            const Superblock block{
                {at(column, row), at(column + 1, row), at(column + 1, row + 1), at(column, row + 1)}};
            if (std::ranges::any_of(block.corners, isBuiltUp))
                m_superblocks.insert(row == 0 && column == 0 ? m_superblocks.begin() : m_superblocks.end(),
                                     block);
        }
    }
}

bool Lattice::has(int column, int row) const
{
    return column >= -m_columns && column <= m_columns + 1 && row >= -m_rows && row <= m_rows + 1;
}

geo::Point Lattice::at(int column, int row) const
{
    const int index = (row + m_rows) * (2 * m_columns + 2) + column + m_columns;
    return m_corners[static_cast<std::size_t>(index)];
}

geo::Point Quarter::positionOf(geo::Point point) const
{
    return {dot(point - centre, along) / dot(along, along),
            dot(point - centre, across) / dot(across, across)};
}

Line Quarter::outlineOf(const geo::Box& box, Metres setBack) const
{
    const geo::Point margin{setBack.value / std::sqrt(dot(along, along)),
                            setBack.value / std::sqrt(dot(across, across))};
    const auto min = box.min + margin;
    const auto max = box.max - margin;
    return {at(min), at({max.x, min.y}), at(max), at({min.x, max.y}), at(min)};
}

bool Quarter::contains(geo::Point point) const
{
    return std::ranges::any_of(superblocks,
                               [point](const Superblock& block) { return block.contains(point); });
}

bool Quarter::isInPark(geo::Point point) const
{
    // The streets around a park are not in it.
    return std::ranges::any_of(parks, [position = positionOf(point)](const geo::Box& park) {
        return geo::widened(park, Metres{-0.08}).contains(position);
    });
}

std::vector<Quarter> quartersOf(std::vector<Superblock> superblocks, Random random)
{
    std::span outer(superblocks.begin() + 1, superblocks.end());
    random.shuffle(outer);
    std::vector<Quarter> quarters;
    const auto nearestTo = [&quarters](geo::Point point) {
        return std::ranges::min_element(quarters, {}, [point](const Quarter& quarter) {
            return geo::squaredDistance(quarter.centre, point);
        });
    };
    for (const auto& block : superblocks) {
        if (quarters.empty() ||
            geo::distance(nearestTo(block.centre())->centre, block.centre()) > districtSpacing)
            quarters.push_back(quarterAround(block.centre(), quarters.empty(), random));
    }
    for (const auto& block : superblocks) {
        auto& quarter = *nearestTo(block.centre());
        quarter.superblocks.push_back(block);
        for (const auto corner : block.corners)
            quarter.span = geo::including(quarter.span, quarter.positionOf(corner));
    }
    return quarters;
}

} // namespace tiffin::simulation
