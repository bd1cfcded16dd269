#include "geo/outline.h"

#include "geo/globe.h"

#include <QCoreApplication>

#include <span>

namespace tiffin::geo {

/// Its southern end first, so that neighbours work out the same sums for an edge that they share.
struct RingEdge {
    Point south;
    Point north;
    std::size_t ring = 0;

    bool liesEastOf(Point point) const
    {
        return south.y <= point.y && point.y < north.y && sideOf(point) > 0;
    }
    /// Positive to the west.
    double sideOf(Point point) const
    {
        return (north.x - south.x) * (point.y - south.y) - (north.y - south.y) * (point.x - south.x);
    }
};

namespace {

struct OutlineText {
    Q_DECLARE_TR_FUNCTIONS(Outline)
};

using FlatRing = std::vector<Point>;

/// Degrees as a plane, with the longitudes beyond the date line carried on from those near `anchor`.
Point unrolled(GeoPoint point, double anchor)
{
    const double apart = point.lon - anchor;
    return {std::abs(apart) <= 180 ? point.lon : point.lon - std::copysign(360, apart), point.lat};
}

GeoPoint rolledUp(Point point)
{
    return {point.y, std::abs(point.x) <= 180 ? point.x : point.x - std::copysign(360, point.x)};
}

std::vector<FlatRing> flattened(const Rings& rings, const auto& flatten)
{
    std::vector<FlatRing> flat;
    for (const auto& ring : rings)
        std::ranges::transform(ring, std::back_inserter(flat.emplace_back()), flatten);
    return flat;
}

std::vector<FlatRing> inMetres(const Rings& rings)
{
    const Projection projection(rings.front().front());
    return flattened(rings, [&](GeoPoint corner) { return projection.toPlane(corner); });
}

std::vector<RingEdge> edgesOf(std::span<const FlatRing> rings)
{
    std::vector<RingEdge> edges;
    for (std::size_t ring = 0; ring < rings.size(); ++ring) {
        auto last = rings[ring].back();
        for (const auto corner : rings[ring]) {
            edges.push_back(last.y < corner.y ? RingEdge{last, corner, ring} : RingEdge{corner, last, ring});
            last = corner;
        }
    }
    return edges;
}

bool surround(std::span<const RingEdge> edges, Point point)
{
    return std::ranges::count_if(edges, [&](const RingEdge& edge) { return edge.liesEastOf(point); }) % 2 ==
           1;
}

/// A corner may rest on another edge, as it does where a hole touches its ring.
std::optional<Point> crossingOf(const RingEdge& edge, const RingEdge& other)
{
    const auto straddles = [](const RingEdge& line, const RingEdge& ends) {
        constexpr double touchingMetres = 0.02;
        const double slack = touchingMetres * distance(line.south, line.north).value;
        const auto [least, most] = std::minmax({line.sideOf(ends.south), line.sideOf(ends.north)});
        return least < -slack && most > slack;
    };
    if (!straddles(edge, other) || !straddles(other, edge))
        return std::nullopt;
    const double share = edge.sideOf(other.south) / (edge.sideOf(other.south) - edge.sideOf(other.north));
    return other.south + (other.north - other.south) * share;
}

Error badOutline(const QString& message)
{
    return {ErrorCode::Invalid, message};
}

Result<> checkCrossings(const Rings& rings)
{
    auto edges = edgesOf(inMetres(rings));
    std::ranges::stable_sort(edges, {}, [](const RingEdge& edge) { return edge.south.y; });
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        for (auto other = edge + 1; other != edges.end() && other->south.y <= edge->north.y; ++other) {
            const auto crossing = crossingOf(*edge, *other);
            if (!crossing)
                continue;
            const auto place = Projection(rings.front().front()).toGlobe(*crossing);
            return badOutline(
                (edge->ring == other->ring ? OutlineText::tr("The outline crosses itself at %1, %2.")
                                           : OutlineText::tr("Two parts of the outline cross at %1, %2."))
                    .arg(QString::number(place.lat, 'f', 5), QString::number(place.lon, 'f', 5)));
        }
    }
    return {};
}

Result<> checkCorners(const Rings& rings)
{
    constexpr auto widest = 300'000_m;
    if (rings.empty() || std::ranges::any_of(rings, [](const auto& ring) { return ring.size() < 3; }))
        return badOutline(OutlineText::tr("An outline needs at least three different corners."));
    std::size_t corners = 0;
    for (const auto& ring : rings) {
        corners += ring.size();
        for (const auto corner : ring) {
            if (!corner.isValid())
                return badOutline(OutlineText::tr("A corner is not a latitude and longitude."));
            if (distanceBetween(rings.front().front(), corner) > widest)
                return badOutline(OutlineText::tr("The outline is over 300 km across."));
        }
    }
    if (corners > Outline::mostCorners)
        return badOutline(OutlineText::tr("The outline has more than 5,000 corners."));
    return {};
}

/// By the middles of its edges, of which a few may lie on the other ring.
bool liesWithin(const FlatRing& inner, std::span<const RingEdge> outer)
{
    constexpr std::size_t samples = 9;
    std::size_t inside = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const auto index = sample * inner.size() / samples;
        inside += surround(outer, (inner[index] + inner[(index + 1) % inner.size()]) * 0.5) ? 1 : 0;
    }
    return 2 * inside > samples;
}

} // namespace

struct Outline::Edges {
    std::size_t bandAt(double latitude) const
    {
        const auto count = static_cast<double>(bands.size());
        return static_cast<std::size_t>(std::min(count - 1, (latitude - box.min.y) / box.height() * count));
    }

    double anchor = 0;
    Box box;
    /// For each strip from south to north, the edges that reach into it.
    std::vector<std::vector<RingEdge>> bands;
    double squareMetres = 0;
};

Outline::Outline(const Rings& rings)
{
    auto made = std::make_shared<Edges>();
    made->anchor = rings.front().front().lon;
    const auto edges =
        edgesOf(flattened(rings, [&](GeoPoint corner) { return unrolled(corner, made->anchor); }));
    made->box = {edges.front().south, edges.front().south};
    for (const auto& edge : edges)
        made->box = including(including(made->box, edge.south), edge.north);
    made->bands.resize(std::min<std::size_t>(edges.size() / 8 + 1, 64));
    for (const auto& edge : edges) {
        for (auto band = made->bandAt(edge.south.y); band <= made->bandAt(edge.north.y); ++band)
            made->bands[band].push_back(edge);
    }

    const auto around = surroundingRings(rings);
    const auto flat = inMetres(rings);
    for (std::size_t index = 0; index < flat.size(); ++index) {
        double area = std::abs(signedArea(flat[index]));
        for (auto outer = around[index]; outer; outer = around[*outer])
            area = -area;
        made->squareMetres += area;
    }
    m_edges = std::move(made);
}

bool Outline::contains(GeoPoint point) const
{
    const auto flat = unrolled(point, m_edges->anchor);
    return m_edges->box.contains(flat) && surround(m_edges->bands[m_edges->bandAt(flat.y)], flat);
}

double Outline::squareMetres() const
{
    return m_edges->squareMetres;
}

GeoPoint Outline::southWest() const
{
    return rolledUp(m_edges->box.min);
}

GeoPoint Outline::northEast() const
{
    return rolledUp(m_edges->box.max);
}

double signedArea(const std::vector<Point>& ring)
{
    double twice = 0;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const auto next = ring[(index + 1) % ring.size()];
        twice += ring[index].x * next.y - next.x * ring[index].y;
    }
    return twice / 2;
}

Rings withoutRepeats(Rings rings)
{
    for (auto& ring : rings) {
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        if (ring.size() > 1 && ring.front() == ring.back())
            ring.pop_back();
    }
    return rings;
}

Result<> checkRings(const Rings& rings)
{
    TIFFIN_TRY(checkCorners(rings));
    TIFFIN_TRY(checkCrossings(rings));
    constexpr double leastSquareMetres = 100;
    if (Outline(rings).squareMetres() < leastSquareMetres)
        return badOutline(OutlineText::tr("The outline encloses less than 100 square metres."));
    return {};
}

std::vector<std::optional<std::size_t>> surroundingRings(const Rings& rings)
{
    std::vector<std::optional<std::size_t>> around(rings.size());
    if (rings.size() < 2)
        return around;
    const auto flat = inMetres(rings);
    // Of two equal rings, the later counts as the larger.
    std::vector<std::pair<double, std::size_t>> sizes;
    sizes.reserve(flat.size());
    for (const auto& ring : flat)
        sizes.emplace_back(std::abs(signedArea(ring)), sizes.size());
    for (std::size_t outer = 0; outer < flat.size(); ++outer) {
        const auto edges = edgesOf({&flat[outer], 1});
        for (std::size_t inner = 0; inner < flat.size(); ++inner) {
            if (sizes[outer] > sizes[inner] && (!around[inner] || sizes[outer] < sizes[*around[inner]]) &&
                (flat[inner] == flat[outer] || liesWithin(flat[inner], edges)))
                around[inner] = outer;
        }
    }
    return around;
}

} // namespace tiffin::geo
