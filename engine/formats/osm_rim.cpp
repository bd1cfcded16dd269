#include "formats/osm_rim.h"

namespace tiffin::formats::osm {

namespace {

/// To the west, north, east and south sides.
std::array<double, 4> depthsIn(const geo::Box& box, geo::Point point)
{
    return {point.x - box.min.x, box.max.y - point.y, box.max.x - point.x, point.y - box.min.y};
}

} // namespace

double Rim::depthOf(geo::Point point) const
{
    return std::ranges::min(depthsIn(m_box, point));
}

double Rim::placeNearest(geo::Point point) const
{
    const double east = std::clamp(point.x - m_box.min.x, 0.0, m_box.width());
    const double north = std::clamp(point.y - m_box.min.y, 0.0, m_box.height());
    const std::array onEachSide{north, m_box.height() + east, 2 * m_box.height() + m_box.width() - north,
                                length() - east};
    const auto depths = depthsIn(m_box, point);
    return onEachSide[static_cast<std::size_t>(std::ranges::min_element(depths) - depths.begin())];
}

geo::Point Rim::pointAt(double place) const
{
    const double half = length() / 2;
    place = std::fmod(place, length());
    const double along = place < half ? place : place - half;
    const geo::Point moved{std::max(0.0, along - m_box.height()), std::min(along, m_box.height())};
    return place < half ? m_box.min + moved : m_box.max - moved;
}

Line Rim::walk(double from, double to) const
{
    const double end = from + clockwise(from, to);
    Line line{pointAt(from)};
    double corner = 0;
    for (int side = 0; corner < end; ++side) {
        if (corner > from)
            line.push_back(pointAt(corner));
        corner += side % 2 == 0 ? m_box.height() : m_box.width();
    }
    line.push_back(pointAt(to));
    return line;
}

std::vector<Line> Rim::clip(const Line& line) const
{
    std::vector<Line> pieces;
    bool isInside = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto before = depthsIn(m_box, line[i - 1]);
        const auto after = depthsIn(m_box, line[i]);
        double enters = 0;
        double leaves = 1;
        for (std::size_t side = 0; side < before.size(); ++side) {
            if (before[side] < 0 && after[side] < 0)
                leaves = -1;
            else if (before[side] < 0)
                enters = std::max(enters, before[side] / (before[side] - after[side]));
            else if (after[side] < 0)
                leaves = std::min(leaves, before[side] / (before[side] - after[side]));
        }
        if (enters < leaves) {
            const auto step = line[i] - line[i - 1];
            if (!isInside)
                pieces.push_back({line[i - 1] + step * enters});
            pieces.back().push_back(leaves == 1 ? line[i] : line[i - 1] + step * leaves);
        }
        isInside = enters < leaves && leaves == 1;
    }
    return pieces;
}

} // namespace tiffin::formats::osm
