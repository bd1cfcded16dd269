#include "net/pages/map_cutout.h"

#include "core/stock_names.h"

namespace tiffin::net::pages {
namespace {

using Outline = std::vector<geo::Point>;

geo::Box boxAround(const Outline& points, geo::Box box = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}})
{
    for (const auto point : points)
        box = geo::including(box, point);
    return box;
}

bool boxesMeet(const geo::Box& first, const geo::Box& second)
{
    return first.min.x <= second.max.x && second.min.x <= first.max.x && first.min.y <= second.max.y &&
           second.min.y <= first.max.y;
}

Outline outlineOf(const geo::StreetMap& map, const geo::Street& street)
{
    Outline points;
    points.reserve(street.nodes.size());
    for (const auto node : street.nodes)
        points.push_back(map.nodes[node]);
    return points;
}

Feature featureOf(geo::RoadRank rank)
{
    return static_cast<Feature>(static_cast<int>(Feature::Motorway) - static_cast<int>(rank));
}

Feature featureOf(geo::AreaKind kind)
{
    if (kind == geo::AreaKind::Building)
        return Feature::Building;
    return kind == geo::AreaKind::Park ? Feature::Park : Feature::Water;
}

/// Which sides of the box a point is beyond, as bits.
unsigned sidesPassed(const geo::Box& box, geo::Point point)
{
    return (point.x < box.min.x ? 1U : 0U) | (point.x > box.max.x ? 2U : 0U) |
           (point.y < box.min.y ? 4U : 0U) | (point.y > box.max.y ? 8U : 0U);
}

/// Turns a city's outlines into one cut-out's runs.
struct Tracer {
    const geo::Projection& city;
    geo::Projection local;
    geo::Box box;
    /// Points nearer together than this look the same on a phone.
    double grain = 1;

    std::vector<int> trace(const Outline& points) const
    {
        std::vector<int> run;
        geo::Point kept;
        geo::Point pen;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const auto point = points[index];
            if (index > 0 && index + 1 < points.size() && isNeedless(kept, point, points[index + 1]))
                continue;
            kept = point;
            const auto exact = local.toPlane(city.toGlobe(point));
            const geo::Point to{std::round(exact.x), std::round(exact.y)};
            run.insert(run.end(), {static_cast<int>(to.x - pen.x), static_cast<int>(to.y - pen.y)});
            pen = to;
        }
        return run;
    }

    /// A point is also needless if it and its neighbours are all beyond one side, as most of a coast is.
    bool isNeedless(geo::Point before, geo::Point point, geo::Point after) const
    {
        return geo::distance(before, point).value < grain ||
               (sidesPassed(box, before) & sidesPassed(box, point) & sidesPassed(box, after)) != 0;
    }
};

std::size_t pointsIn(const std::vector<MapFigure>& figures)
{
    std::size_t points = 0;
    for (const auto& figure : figures) {
        for (const auto& run : figure.runs)
            points += run.size() / 2;
    }
    return points;
}

void thinOut(std::vector<MapFigure>& figures)
{
    for (const auto finest : {Feature::Path, Feature::Service, Feature::Building, Feature::Stream,
                              Feature::Park, Feature::Residential, Feature::Tertiary, Feature::Secondary}) {
        if (pointsIn(figures) <= MapCutter::mostPoints)
            return;
        std::erase_if(figures, [finest](const MapFigure& figure) { return figure.feature == finest; });
    }
}

} // namespace

MapCutter::MapCutter(std::shared_ptr<const geo::StreetMap> map) : m_map(std::move(map))
{
    for (const auto& street : m_map->streets)
        m_streetBoxes.push_back(boxAround(outlineOf(*m_map, street)));
    for (const auto& area : m_map->areas) {
        auto box = boxAround({});
        for (const auto& ring : area.rings)
            box = boxAround(ring, box);
        m_areaBoxes.push_back(box);
    }
}

MapCutout MapCutter::around(GeoPoint first, GeoPoint second) const
{
    const auto& projection = m_map->projection;
    const auto ends = boxAround({projection.toPlane(first), projection.toPlane(second)});
    const Metres reach{std::round(std::max(ends.width(), ends.height()) * 0.9 + 500)};
    MapCutout cutout{projection.toGlobe(ends.centre()), reach, shownName(m_map->attribution)};
    const Tracer tracer{projection, geo::Projection(cutout.origin),
                        geo::widened({ends.centre(), ends.centre()}, reach), reach.value / 400};

    for (std::size_t index = 0; index < m_areaBoxes.size(); ++index) {
        const auto& box = m_areaBoxes[index];
        if (!boxesMeet(box, tracer.box) || std::max(box.width(), box.height()) < 4 * tracer.grain)
            continue;
        auto& figure = cutout.figures.emplace_back(MapFigure{featureOf(m_map->areas[index].kind)});
        for (const auto& ring : m_map->areas[index].rings) {
            if (boxesMeet(boxAround(ring), tracer.box))
                figure.runs.push_back(tracer.trace(ring));
        }
    }
    for (const auto& waterway : m_map->waterways) {
        if (boxesMeet(boxAround(waterway.line), tracer.box))
            cutout.figures.push_back({Feature::Stream, {}, {tracer.trace(waterway.line)}});
    }
    for (std::size_t index = 0; index < m_streetBoxes.size(); ++index) {
        if (!boxesMeet(m_streetBoxes[index], tracer.box))
            continue;
        const auto& street = m_map->streets[index];
        const auto feature = featureOf(street.rank);
        cutout.figures.push_back({feature,
                                  feature >= Feature::Residential ? street.name : QString(),
                                  {tracer.trace(outlineOf(*m_map, street))}});
    }
    thinOut(cutout.figures);
    std::ranges::stable_sort(cutout.figures, {}, &MapFigure::feature);
    return cutout;
}

} // namespace tiffin::net::pages
