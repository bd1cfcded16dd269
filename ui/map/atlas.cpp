#include "ui/map/atlas.h"

namespace tiffin::ui::map {

namespace {

/// Joins the pieces of one street end to end, taking the straightest way on at each fork.
class StreetJoiner {
public:
    StreetJoiner(const geo::StreetMap& map, const std::vector<const geo::Street*>& pieces) : m_map(map)
    {
        for (const auto* piece : pieces) {
            m_left.insert(piece);
            m_ends.emplace(piece->nodes.front(), piece);
            m_ends.emplace(piece->nodes.back(), piece);
        }
    }

    /// None if the piece is in an earlier run.
    std::optional<geo::Street> runThrough(const geo::Street& piece)
    {
        if (m_left.erase(&piece) == 0)
            return std::nullopt;
        auto run = piece;
        extend(run);
        std::ranges::reverse(run.nodes);
        extend(run);
        return run;
    }

private:
    geo::Point direction(std::uint32_t from, std::uint32_t to) const
    {
        const auto a = m_map.nodes[from];
        const auto b = m_map.nodes[to];
        return (b - a) * (1 / std::max(geo::distance(a, b).value, 0.01));
    }

    const geo::Street* straightestAfter(const std::vector<std::uint32_t>& nodes) const
    {
        const auto end = nodes.back();
        const auto arriving = direction(nodes[nodes.size() - 2], end);
        const geo::Street* best = nullptr;
        double straightest = 0.3;
        for (auto [entry, last] = m_ends.equal_range(end); entry != last; ++entry) {
            const auto& next = entry->second->nodes;
            const auto leaving = direction(end, next.front() == end ? next[1] : next[next.size() - 2]);
            const double straightness = arriving.x * leaving.x + arriving.y * leaving.y;
            if (straightness > straightest && m_left.contains(entry->second)) {
                best = entry->second;
                straightest = straightness;
            }
        }
        return best;
    }

    void extend(geo::Street& run)
    {
        while (const auto* next = straightestAfter(run.nodes)) {
            m_left.erase(next);
            run.rank = std::min(run.rank, next->rank);
            if (next->nodes.front() == run.nodes.back())
                run.nodes.insert(run.nodes.end(), next->nodes.begin() + 1, next->nodes.end());
            else
                run.nodes.insert(run.nodes.end(), next->nodes.rbegin() + 1, next->nodes.rend());
        }
    }

    const geo::StreetMap& m_map;
    std::set<const geo::Street*> m_left;
    std::multimap<std::uint32_t, const geo::Street*> m_ends;
};

void nameStreets(Atlas& atlas)
{
    std::map<QString, std::vector<const geo::Street*>> piecesByName;
    for (const auto& street : atlas.map->streets) {
        if (!street.name.isEmpty() && street.nodes.size() >= 2)
            piecesByName[street.name].push_back(&street);
    }
    for (const auto& [name, pieces] : piecesByName) {
        StreetJoiner joiner(*atlas.map, pieces);
        for (const auto* piece : pieces) {
            if (const auto run = joiner.runThrough(*piece))
                atlas.namedLines.push_back({name, nameKindOf(run->rank), Polyline(atlas.lineOf(*run))});
        }
    }
}

/// Metres to the nearest edge; zero outside the area.
double clearanceIn(const geo::Area& area, geo::Point point)
{
    bool inside = false;
    double nearest = std::numeric_limits<double>::max();
    for (const auto& ring : area.rings) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const auto a = ring[index];
            const auto b = ring[(index + 1) % ring.size()];
            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
                inside = !inside;
            nearest = std::min(nearest, geo::squaredDistance(point, nearestOnSegment(point, a, b)));
        }
    }
    return inside ? std::sqrt(nearest) : 0;
}

NamedSpot mostOpenSpot(const geo::Area& area, const geo::Box& box)
{
    NamedSpot spot{area.name, area.kind == geo::AreaKind::Water ? NameKind::Water : NameKind::Park,
                   box.centre()};
    spot.clearance = clearanceIn(area, spot.point);
    for (const double step : {1.0 / 9, 1.0 / 50}) {
        const auto around = spot.point;
        for (int row = -4; row <= 4; ++row) {
            for (int column = -4; column <= 4; ++column) {
                const auto point = around + geo::Point{column * box.width(), row * box.height()} * step;
                // The margin keeps the name in the middle of a park that is as open all along.
                if (const double clearance = clearanceIn(area, point); clearance > spot.clearance * 1.05) {
                    spot.point = point;
                    spot.clearance = clearance;
                }
            }
        }
    }
    return spot;
}

void indexAreas(Atlas& atlas)
{
    for (std::uint32_t number = 0; number < atlas.map->areas.size(); ++number) {
        const auto& area = atlas.map->areas[number];
        std::vector<geo::Point> corners;
        for (const auto& ring : area.rings)
            corners.insert(corners.end(), ring.begin(), ring.end());
        if (corners.empty())
            continue;
        const auto box = boxAround(corners);
        if (area.kind == geo::AreaKind::Building) {
            atlas.buildings.add(number, box);
            continue;
        }
        (area.kind == geo::AreaKind::Water ? atlas.waters : atlas.parks).add(number, box);
        if (!area.name.isEmpty())
            atlas.namedSpots.push_back(mostOpenSpot(area, box));
    }
}

void indexLines(Atlas& atlas)
{
    for (std::uint32_t number = 0; number < atlas.map->streets.size(); ++number) {
        if (const auto& street = atlas.map->streets[number]; street.nodes.size() >= 2)
            atlas.streets[static_cast<std::size_t>(street.rank)].add(number, boxAround(atlas.lineOf(street)));
    }
    for (std::uint32_t number = 0; number < atlas.map->waterways.size(); ++number) {
        const auto& waterway = atlas.map->waterways[number];
        if (waterway.line.size() < 2)
            continue;
        atlas.waterways.add(number, geo::widened(boxAround(waterway.line), waterway.width));
        if (!waterway.name.isEmpty())
            atlas.namedLines.push_back({waterway.name, NameKind::Water, Polyline(waterway.line)});
    }
}

} // namespace

Atlas::Atlas(std::shared_ptr<const geo::StreetMap> streetMap) : map(std::move(streetMap))
{
    parks = waters = buildings = waterways = spots = BoxIndex(map->bounds);
    streets.fill(spots);
    linesByKind.fill(spots);

    for (const auto& district : map->districts)
        namedSpots.push_back({district.name, NameKind::District, district.centre});
    indexAreas(*this);
    indexLines(*this);
    nameStreets(*this);

    for (std::uint32_t number = 0; const auto& named : namedLines)
        linesByKind[static_cast<std::size_t>(named.kind)].add(number++, boxAround(named.line.points()));
    for (std::uint32_t number = 0; const auto& spot : namedSpots)
        spots.add(number++, {spot.point, spot.point});
}

std::vector<geo::Point> Atlas::lineOf(const geo::Street& street) const
{
    std::vector<geo::Point> line;
    line.reserve(street.nodes.size());
    for (const auto node : street.nodes)
        line.push_back(map->nodes[node]);
    return line;
}

} // namespace tiffin::ui::map
