#include "formats/geojson_shapes.h"

#include "geo/globe.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace tiffin::formats {
namespace {

struct ShapeText {
    Q_DECLARE_TR_FUNCTIONS(GeoJsonShapes)
};

struct Polygons {
    geo::Rings rings;
    std::vector<bool> holes;
};

Error badShape(const QString& message)
{
    return {ErrorCode::BadFile, message};
}

Error misnested()
{
    return badShape(
        ShapeText::tr("Its coordinates are not nested as its type says. A Polygon is a list of rings, "
                      "each a list of [longitude, latitude]; a MultiPolygon is a list of those."));
}

Result<GeoPoint> readPosition(const QJsonValue& value)
{
    const auto numbers = value.toArray();
    if (numbers.size() < 2 || numbers[0].isArray())
        return misnested();
    if (!numbers[0].isDouble() || !numbers[1].isDouble())
        return badShape(ShapeText::tr("A coordinate is not a number: it is empty, or text in quotes."));
    return GeoPoint{numbers[1].toDouble(), numbers[0].toDouble()};
}

Result<> addPolygon(const QJsonValue& polygon, Polygons& found)
{
    if (!polygon.isArray())
        return misnested();
    bool isHole = false;
    for (const auto& ring : polygon.toArray()) {
        if (!ring.isArray())
            return misnested();
        found.holes.push_back(std::exchange(isHole, true));
        auto& corners = found.rings.emplace_back();
        for (const auto& position : ring.toArray()) {
            const auto corner = readPosition(position);
            TIFFIN_TRY(corner);
            corners.push_back(*corner);
        }
    }
    return {};
}

Result<> addGeometry(const QJsonObject& geometry, Polygons& found)
{
    const auto type = geometry["type"].toString().toLower();
    const auto coordinates = geometry["coordinates"];
    if (type == "polygon")
        return addPolygon(coordinates, found);
    if (type == "multipolygon" && !coordinates.isArray())
        return misnested();
    for (const auto& polygon : type == "multipolygon" ? coordinates.toArray() : QJsonArray())
        TIFFIN_TRY(addPolygon(polygon, found));
    for (const auto& member : geometry["geometries"].toArray())
        TIFFIN_TRY(addGeometry(member.toObject(), found));
    return {};
}

Result<> checkPlace(GeoPoint corner, std::optional<GeoPoint> near)
{
    constexpr auto nextDoor = 60'000_m;
    constexpr auto farthest = 300'000_m;
    const GeoPoint swapped{corner.lon, corner.lat};
    const auto shown =
        u'[' + QString::number(corner.lon, 'g', 9) + ", " + QString::number(corner.lat, 'g', 9) + u']';
    if (!corner.isValid() && !swapped.isValid())
        return badShape(
            ShapeText::tr("%1 is not in degrees, so the file is probably projected. Export it again as "
                          "WGS 84 (EPSG:4326).")
                .arg(shown));
    const auto away = near ? geo::distanceBetween(*near, corner) : 0_m;
    if (!corner.isValid() || (away > nextDoor && geo::distanceBetween(*near, swapped) < nextDoor))
        return badShape(
            ShapeText::tr("%1 has its latitude first. GeoJSON puts the longitude first, so swap them.")
                .arg(shown));
    if (away > farthest)
        return badShape(ShapeText::tr("%1 is over 300 km from this city.").arg(shown));
    return {};
}

bool isHoleAmong(const std::vector<std::optional<std::size_t>>& around, std::size_t ring)
{
    return around[ring] && !isHoleAmong(around, *around[ring]);
}

/// A zone knows its holes only by how its rings nest, so they must nest as the file says.
Result<> checkHoles(const Polygons& polygons)
{
    const auto around = geo::surroundingRings(polygons.rings);
    for (std::size_t ring = 0; ring < around.size(); ++ring) {
        if (isHoleAmong(around, ring) != polygons.holes[ring])
            return badShape(
                polygons.holes[ring]
                    ? ShapeText::tr(
                          "A hole lies outside its polygon. Separate parts belong in a MultiPolygon.")
                    : ShapeText::tr("One polygon lies inside another. A hole comes after its outer ring, in "
                                    "the same polygon."));
    }
    return {};
}

QJsonArray positionsOf(std::vector<GeoPoint> ring, bool isHole)
{
    if ((geo::signedArea(geo::Projection(ring.front()).lineToPlane(ring)) < 0) != isHole)
        std::reverse(ring.begin() + 1, ring.end());
    ring.push_back(ring.front());
    QJsonArray positions;
    for (const auto corner : ring)
        positions.append(QJsonArray{corner.lon, corner.lat});
    return positions;
}

} // namespace

Result<geo::Rings> readShape(const QJsonObject& geometry, std::optional<GeoPoint> near)
{
    Polygons found;
    TIFFIN_TRY(addGeometry(geometry, found));
    if (found.rings.empty())
        return found.rings;
    for (const auto& ring : found.rings) {
        for (const auto corner : ring)
            TIFFIN_TRY(checkPlace(corner, near));
    }
    found.rings = geo::withoutRepeats(std::move(found.rings));
    TIFFIN_TRY(geo::checkRings(found.rings));
    TIFFIN_TRY(checkHoles(found));
    return found.rings;
}

QJsonObject writeShape(const geo::Rings& rings)
{
    const auto around = geo::surroundingRings(rings);
    QJsonArray polygons;
    for (std::size_t outer = 0; outer < rings.size(); ++outer) {
        if (isHoleAmong(around, outer))
            continue;
        QJsonArray polygon;
        polygon.append(positionsOf(rings[outer], false));
        for (std::size_t hole = 0; hole < rings.size(); ++hole) {
            if (around[hole] == outer)
                polygon.append(positionsOf(rings[hole], true));
        }
        polygons.append(polygon);
    }
    if (polygons.size() == 1)
        return {{"type", "Polygon"}, {"coordinates", polygons.first()}};
    return {{"type", "MultiPolygon"}, {"coordinates", polygons}};
}

} // namespace tiffin::formats
