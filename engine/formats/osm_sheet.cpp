#include "formats/osm_sheet.h"

namespace tiffin::formats::osm {

namespace {

template <class Place>
double quantile(std::vector<Place>& places, double Place::* axis, double share)
{
    const auto nth = places.begin() + std::lround(share * static_cast<double>(places.size() - 1));
    std::ranges::nth_element(places, nth, {}, axis);
    return (*nth).*axis;
}

/// Around all the points but those that lie well apart from the rest.
geo::Box boxWithoutStrays(Line points)
{
    constexpr double tail = 0.01;
    const geo::Box core{
        {quantile(points, &geo::Point::x, tail), quantile(points, &geo::Point::y, tail)},
        {quantile(points, &geo::Point::x, 1 - tail), quantile(points, &geo::Point::y, 1 - tail)}};
    const auto limit = widened(core, {300 + 0.05 * std::max(core.width(), core.height())});
    auto box = core;
    for (const auto point : points) {
        if (limit.contains(point))
            box = including(box, point);
    }
    return box;
}

geo::Box overlapOf(const geo::Box& a, const geo::Box& b)
{
    return {{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
            {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
}

geo::Box mappedPart(const Extract& extract, std::span<const GeoPoint> streetNodes,
                    const geo::Projection& projection)
{
    Line points;
    for (const auto node : streetNodes)
        points.push_back(projection.toPlane(node));
    const auto streets = boxWithoutStrays(points);
    if (extract.claimedBounds) {
        // A claim may be stale, or be that of the whole country from which the city was cut.
        const geo::Box claimed{projection.toPlane(extract.claimedBounds->first),
                               projection.toPlane(extract.claimedBounds->second)};
        const auto box = overlapOf(claimed, widened(streets, 500_m));
        const auto inside =
            std::ranges::count_if(points, [&](geo::Point point) { return box.contains(point); });
        if ((extract.isCropped || 2 * inside >= std::ssize(points)) && box.width() > 0 && box.height() > 0)
            return box;
    }
    return widened(streets, 20_m);
}

} // namespace

Sheet::Sheet(const Extract& extract, std::span<const GeoPoint> streetNodes) : m_extract(&extract)
{
    std::vector<GeoPoint> nodes(streetNodes.begin(), streetNodes.end());
    const geo::Projection rough({quantile(nodes, &GeoPoint::lat, 0.5), quantile(nodes, &GeoPoint::lon, 0.5)});
    const auto box = mappedPart(extract, streetNodes, rough);
    m_projection = geo::Projection(rough.toGlobe(box.centre()));
    m_bounds = {m_projection.toPlane(rough.toGlobe(box.min)), m_projection.toPlane(rough.toGlobe(box.max))};
}

std::optional<geo::Point> Sheet::pointOf(const Node* node) const
{
    if (!node)
        return std::nullopt;
    const auto point = m_projection.toPlane(node->location);
    return widened(m_bounds, 50'000_m).contains(point) ? std::optional(point) : std::nullopt;
}

std::vector<Line> Sheet::runsOf(std::span<const ObjectId> nodes) const
{
    std::vector<Line> runs;
    bool isBroken = true;
    for (const auto id : nodes) {
        const auto point = pointOf(m_extract->node(id));
        if (point && isBroken)
            runs.emplace_back();
        if (point)
            runs.back().push_back(*point);
        isBroken = !point;
    }
    return runs;
}

} // namespace tiffin::formats::osm
