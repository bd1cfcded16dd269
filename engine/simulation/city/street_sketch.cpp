#include "simulation/city/street_sketch.h"

#include "simulation/bearing.h"

#include <numeric>

namespace tiffin::simulation {
namespace {

/// Crossings closer than this are one junction.
constexpr Metres junctionSize = 9_m;
constexpr double shortestDeadEnd = 70;
constexpr std::size_t mostNodesInStreet = 40;

double crossProduct(geo::Point a, geo::Point b)
{
    return a.x * b.y - a.y * b.x;
}

} // namespace

StreetSketch::StreetSketch(const Terrain& terrain)
    : m_terrain(terrain), m_grid(geo::widened(terrain.extent(), 2500_m), 160_m, 1e6), m_squares(m_grid.size())
{
}

std::vector<std::size_t> StreetSketch::squaresOver(const geo::Box& box) const
{
    std::vector<std::size_t> squares;
    for (int row = m_grid.row(box.min); row <= m_grid.row(box.max); ++row) {
        for (int column = m_grid.column(box.min); column <= m_grid.column(box.max); ++column)
            squares.push_back(m_grid.square(column, row));
    }
    return squares;
}

void StreetSketch::draw(Stroke stroke)
{
    const auto number = static_cast<std::uint32_t>(m_strokes.size());
    stroke.line = finelyDivided(stroke.line);
    const auto& line = m_strokes.emplace_back(std::move(stroke)).line;
    m_crossings.emplace_back();
    for (std::uint32_t index = 0; index + 1 < line.size(); ++index) {
        for (const auto square : squaresOver(geo::including({line[index], line[index]}, line[index + 1]))) {
            for (const auto other : m_squares[square].segments) {
                if (other.stroke != number)
                    cross(other, {number, index});
            }
            m_squares[square].segments.push_back({number, index});
        }
    }
    if (geo::distance(line.front(), line.back()) < 1_m) {
        const auto seam = junctionAt(line.front());
        m_crossings.back().push_back({0, seam});
        m_crossings.back().push_back({static_cast<double>(line.size() - 1), seam});
    }
}

void StreetSketch::cross(Segment first, Segment second)
{
    const auto* a = &m_strokes[first.stroke].line[first.index];
    const auto* b = &m_strokes[second.stroke].line[second.index];
    const double turn = crossProduct(a[1] - a[0], b[1] - b[0]);
    if (std::abs(turn) < 1e-3)
        return;
    const double alongFirst = crossProduct(b[0] - a[0], b[1] - b[0]) / turn;
    const double alongSecond = crossProduct(b[0] - a[0], a[1] - a[0]) / turn;
    // Arterials meet exactly at their segments' ends, which rounding must not lose.
    constexpr double half = 0.5 + 1e-6;
    if (std::abs(alongFirst - 0.5) > half || std::abs(alongSecond - 0.5) > half)
        return;
    const auto point = a[0] + (a[1] - a[0]) * alongFirst;
    if (std::abs(m_terrain.riverOffset(point)) < Terrain::embankment - 5)
        return;
    const auto junction = junctionAt(point);
    m_crossings[first.stroke].push_back({first.index + alongFirst, junction});
    m_crossings[second.stroke].push_back({second.index + alongSecond, junction});
}

std::uint32_t StreetSketch::junctionAt(geo::Point point)
{
    for (const auto square : squaresOver(geo::widened({point, point}, junctionSize))) {
        for (const auto junction : m_squares[square].junctions) {
            if (geo::distance(m_junctions[junction], point) < junctionSize)
                return junction;
        }
    }
    const auto junction = static_cast<std::uint32_t>(m_junctions.size());
    m_junctions.push_back(point);
    m_squares[m_grid.square(m_grid.column(point), m_grid.row(point))].junctions.push_back(junction);
    return junction;
}

bool StreetSketch::isNearMainRoad(geo::Point point, Metres reach) const
{
    return isAlongMainRoad(point, {}, reach);
}

bool StreetSketch::isAlongMainRoad(geo::Point point, geo::Point direction, Metres reach) const
{
    const auto passes = [&](Segment segment) {
        const auto& stroke = m_strokes[segment.stroke];
        const auto* ends = &stroke.line[segment.index];
        return !stroke.local && distanceToSegment(point, ends[0], ends[1]) < reach &&
               std::abs(crossProduct(direction, directionOf(ends[0], ends[1]))) < 0.45;
    };
    return std::ranges::any_of(squaresOver(geo::widened({point, point}, reach)), [&](std::size_t square) {
        return std::ranges::any_of(m_squares[square].segments, passes);
    });
}

Link StreetSketch::linkBetween(const Stroke& stroke, Crossing from, Crossing to) const
{
    const auto start = m_junctions[from.junction];
    const auto end = m_junctions[to.junction];
    Link link{&stroke, from.junction, to.junction, {start}};
    for (auto index = static_cast<std::size_t>(from.along + 1); static_cast<double>(index) < to.along;
         ++index) {
        const auto point = stroke.line[std::min(index, stroke.line.size() - 1)];
        if (std::min(geo::distance(point, start), geo::distance(point, end)) > 20_m)
            link.line.push_back(point);
    }
    link.line.push_back(end);
    return link;
}

void StreetSketch::finish(geo::StreetMap& map, const std::function<bool(Link&)>& keep)
{
    std::vector<Link> links;
    for (std::size_t stroke = 0; stroke < m_strokes.size(); ++stroke) {
        auto& crossings = m_crossings[stroke];
        std::ranges::stable_sort(crossings, {}, &Crossing::along);
        for (std::size_t index = 1; index < crossings.size(); ++index) {
            if (crossings[index - 1].junction == crossings[index].junction)
                continue;
            if (auto link = linkBetween(m_strokes[stroke], crossings[index - 1], crossings[index]);
                keep(link))
                links.push_back(std::move(link));
        }
    }
    dropStrays(links);
    addStreets(map, links);
}

void StreetSketch::dropStrays(std::vector<Link>& links) const
{
    std::vector<int> degrees(m_junctions.size());
    std::vector<std::uint32_t> parents(m_junctions.size());
    std::iota(parents.begin(), parents.end(), 0U);
    const auto rootOf = [&parents](std::uint32_t junction) {
        while (parents[junction] != junction)
            junction = parents[junction] = parents[parents[junction]];
        return junction;
    };
    for (const auto& link : links) {
        ++degrees[link.from];
        ++degrees[link.to];
        const auto root = rootOf(link.to);
        parents[rootOf(link.from)] = root;
    }
    std::vector<int> sizes(m_junctions.size());
    for (const auto& link : links)
        ++sizes[rootOf(link.from)];
    const auto largest = static_cast<std::uint32_t>(std::ranges::max_element(sizes) - sizes.begin());
    std::erase_if(links, [&](const Link& link) {
        const bool deadEnd = degrees[link.from] == 1 || degrees[link.to] == 1;
        return rootOf(link.from) != largest ||
               (deadEnd && (link.span() < shortestDeadEnd || link.stroke->street.oneWay));
    });
}

void StreetSketch::addStreets(geo::StreetMap& map, const std::vector<Link>& links) const
{
    const auto addNode = [&](geo::Point point) {
        map.nodes.push_back(m_terrain.bend(point));
        return static_cast<std::uint32_t>(map.nodes.size() - 1);
    };
    std::vector<std::optional<std::uint32_t>> nodes(m_junctions.size());
    const auto nodeOf = [&](std::uint32_t junction) {
        if (!nodes[junction])
            nodes[junction] = addNode(m_junctions[junction]);
        return *nodes[junction];
    };

    const Link* last = nullptr;
    for (const auto& link : links) {
        const bool goesOn = last && last->stroke == link.stroke && last->to == link.from && !last->bridge &&
                            !link.bridge && map.streets.back().nodes.size() < mostNodesInStreet;
        if (!goesOn) {
            auto& street = map.streets.emplace_back(link.stroke->street);
            street.nodes = {nodeOf(link.from)};
            street.bridge = link.bridge;
            if (link.bridge)
                street.name = street.name.section(u' ', 0, -2) + " Bridge";
        }
        auto& street = map.streets.back();
        for (std::size_t index = 1; index + 1 < link.line.size(); ++index)
            street.nodes.push_back(addNode(link.line[index]));
        street.nodes.push_back(nodeOf(link.to));
        last = &link;
    }
}

} // namespace tiffin::simulation
