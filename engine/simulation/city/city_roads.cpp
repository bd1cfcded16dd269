#include "simulation/bearing.h"
#include "simulation/city/city_draft.h"

namespace tiffin::simulation {
namespace {

using geo::RoadRank;

/// A stroke must cross a road to meet it.
constexpr double overshoot = 2;

void drawMainRoad(CityDraft& draft, RoadRank rank, Line line, bool mayBridge)
{
    draft.sketch.draw({{draft.names.street(rank), rank}, std::move(line), mayBridge});
}

Line throughLattice(const Lattice& lattice, int column, int row, int columnStep, int rowStep)
{
    Line line;
    for (; lattice.has(column, row); column += columnStep, row += rowStep)
        line.push_back(lattice.at(column, row));
    return line;
}

void drawEmbankments(CityDraft& draft)
{
    const int steps = static_cast<int>(draft.terrain.extent().max.x * 1.3 / 40);
    for (const double side : {1.0, -1.0}) {
        Line line;
        for (int step = -steps; step <= steps; ++step)
            line.push_back(draft.terrain.besideRiver(step * 40.0, side * Terrain::embankment));
        draft.sketch.draw({{side > 0 ? "North Embankment" : "Riverside Drive", RoadRank::Tertiary}, line});
    }
}

/// The stretches of a grid line that lie in the quarter, as multiples of `direction`.
std::vector<std::pair<double, double>> stretchesIn(const Quarter& quarter, geo::Point origin,
                                                   geo::Point direction)
{
    std::vector<std::pair<double, double>> parts;
    for (const auto& block : quarter.superblocks) {
        if (const auto part = block.clip(origin, direction))
            parts.push_back(*part);
    }
    std::ranges::sort(parts);
    std::vector<std::pair<double, double>> stretches;
    for (const auto& part : parts) {
        if (stretches.empty() || part.first > stretches.back().second + 2 * overshoot)
            stretches.push_back(part);
        stretches.back().second = part.second;
    }
    return stretches;
}

void drawGridLine(CityDraft& draft, const Quarter& quarter, const geo::Street& street, geo::Point origin,
                  geo::Point direction)
{
    for (const auto& [from, to] : stretchesIn(quarter, origin, direction)) {
        const Line line{origin + direction * (from - overshoot), origin + direction * (to + overshoot)};
        draft.sketch.draw({.street = street, .line = line, .local = true});
    }
}

/// Decides which of the drawn links are built.
class Surveyor {
public:
    Surveyor(const CityDraft& draft, const std::vector<Quarter>& quarters, Random random)
        : m_draft(draft), m_quarters(quarters), m_random(random)
    {
    }

    bool keeps(Link& link)
    {
        const auto middle = link.middle();
        if (std::abs(m_draft.terrain.riverOffset(middle)) < Terrain::embankment - 8)
            return link.bridge = buildsBridge(link);
        const double remoteness = m_draft.terrain.remoteness(middle);
        if (!link.stroke->local)
            return remoteness < 1.03;
        if (remoteness > m_random.between(0.93, 1) || isInPark(middle))
            return false;
        const auto direction = directionOf(link.line.front(), link.line.back());
        if (m_draft.sketch.isAlongMainRoad(middle, direction, 42_m))
            return false;
        // Gaps make the T-junctions and long blocks that grow commoner toward the suburbs.
        const auto& street = link.stroke->street;
        return street.oneWay || street.rank < RoadRank::Residential ||
               !m_random.chance(0.04 + 0.12 * remoteness);
    }

private:
    bool buildsBridge(const Link& link)
    {
        const auto& terrain = m_draft.terrain;
        const bool crosses =
            terrain.riverOffset(link.line.front()) * terrain.riverOffset(link.line.back()) < 0;
        const auto isNear = [&](geo::Point other) { return geo::distance(other, link.middle()) < 550_m; };
        if (!link.stroke->mayBridge || !crosses || link.span() > 4.4 * Terrain::embankment ||
            terrain.remoteness(link.middle()) > 1 || std::ranges::any_of(m_bridges, isNear))
            return false;
        m_bridges.push_back(link.middle());
        return true;
    }

    bool isInPark(geo::Point point) const
    {
        return std::ranges::any_of(m_quarters, [point](const Quarter& quarter) {
            return geo::squaredDistance(quarter.centre, point) < 2500 * 2500 && quarter.isInPark(point);
        });
    }

    const CityDraft& m_draft;
    const std::vector<Quarter>& m_quarters;
    Random m_random;
    std::vector<geo::Point> m_bridges;
};

} // namespace

void drawMainRoads(CityDraft& draft, const Lattice& lattice, Random random)
{
    double radius = 1480;
    for (const auto* name : {"Belt Parkway", "Crescent Parkway", "Orbital Parkway"}) {
        if (radius < 0.8 * draft.terrain.extent().max.y)
            draft.sketch.draw({{name, RoadRank::Primary},
                               loopAround({0, -150}, {radius}, 0.05, Random(random.next())),
                               true});
        radius *= 2.8;
    }
    for (int column = -lattice.columns(); column <= lattice.columns() + 1; ++column) {
        drawMainRoad(draft, column % 3 == 0 ? RoadRank::Primary : RoadRank::Secondary,
                     throughLattice(lattice, column, -lattice.rows(), 0, 1), (column + 1) % 3 != 0);
    }
    for (int row = -lattice.rows(); row <= lattice.rows() + 1; ++row) {
        drawMainRoad(draft, (row - 1) % 3 == 0 ? RoadRank::Primary : RoadRank::Secondary,
                     throughLattice(lattice, -lattice.columns(), row, 1, 0), false);
    }
    drawMainRoad(draft, RoadRank::Primary, throughLattice(lattice, 1, 1, 1, 1), true);
    drawMainRoad(draft, RoadRank::Secondary, throughLattice(lattice, 0, 1, -1, 1), true);
    drawEmbankments(draft);
}

void drawStreetGrid(CityDraft& draft, const Quarter& quarter, Random random)
{
    const auto drawFamily = [&](geo::Point step, geo::Point run, double first, double last, bool numbered) {
        const int collectorEvery = static_cast<int>(std::lround(560 / std::sqrt(dot(step, step))));
        const int collector = static_cast<int>(random.below(3));
        for (int line = static_cast<int>(first); line <= last; ++line) {
            const bool collects = (line - collector) % collectorEvery == 0;
            geo::Street street{.rank = collects ? RoadRank::Tertiary : RoadRank::Residential};
            street.name = numbered ? PlaceNames::numberedStreet(line - static_cast<int>(first) + 1)
                                   : draft.names.street(street.rank);
            street.oneWay = quarter.downtown && !collects;
            drawGridLine(draft, quarter, street, quarter.centre + step * line,
                         directionOf({}, run) * (line % 2 == 0 ? 1 : -1));
        }
    };
    drawFamily(quarter.along, quarter.across, quarter.span.min.x, quarter.span.max.x, quarter.downtown);
    drawFamily(quarter.across, quarter.along, quarter.span.min.y, quarter.span.max.y, false);
}

void layStreets(CityDraft& draft, const std::vector<Quarter>& quarters, Random random)
{
    Surveyor surveyor(draft, quarters, random);
    draft.sketch.finish(draft.map, [&surveyor](Link& link) { return surveyor.keeps(link); });
}

} // namespace tiffin::simulation
