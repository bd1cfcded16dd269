#include "formats/osm.h"

#include "formats/osm_ground.h"
#include "formats/osm_places.h"
#include "formats/osm_streets.h"
#include "geo/road_graph.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tiffin::formats {

namespace {

struct OsmText {
    Q_DECLARE_TR_FUNCTIONS(OsmFile)
};

/// "Porto Alegre" for porto-alegre-latest.osm.pbf.
QString cityNameOfFile(const QString& path)
{
    const QFileInfo file(path);
    auto words = file.baseName().replace(u'_', u' ').replace(u'-', u' ').split(u' ', Qt::SkipEmptyParts);
    words.removeAll(QStringLiteral("latest"));
    for (auto& word : words)
        word[0] = word[0].toUpper();
    return words.isEmpty() ? file.fileName() : words.join(u' ');
}

/// Whether a courier of any kind can ride somewhere and back.
bool hasRoundTrip(const geo::StreetMap& map)
{
    const auto isOpenBothWays = [](const geo::Street& street) {
        return street.motors && street.bicycles && !street.oneWay;
    };
    // That settles it for nearly every map, without the cost of a graph.
    if (std::ranges::any_of(map.streets, isOpenBothWays))
        return true;
    const geo::RoadGraph graph(map);
    return std::ranges::any_of(graph.junctions(), [&](geo::Point point) { return graph.reaches(point); });
}

} // namespace

Result<geo::StreetMap> readOsm(const QString& path, const std::optional<MapArea>& area,
                               const Progress& progress)
{
    const auto extract = osm::readExtract(path, area, progress);
    TIFFIN_TRY(extract);
    const Error noRoads{ErrorCode::BadFile,
                        area ? OsmText::tr("%1 has no roads in the chosen area.").arg(path)
                             : OsmText::tr("%1 has no roads that couriers can use.").arg(path)};
    const auto roadNodes = osm::roadNodes(*extract);
    if (roadNodes.empty())
        return noRoads;

    const auto goOn = [&](double done) -> Result<> {
        if (progress && !progress(OsmText::tr("Laying out the streets"), done))
            return osm::readingStopped();
        return {};
    };
    TIFFIN_TRY(goOn(0));
    const osm::Sheet sheet(*extract, roadNodes);
    geo::StreetMap map{.attribution = QStringLiteral("© OpenStreetMap contributors"),
                       .projection = sheet.projection(),
                       .bounds = sheet.bounds()};
    osm::addStreets(sheet, map);
    if (!hasRoundTrip(map))
        return noRoads;
    TIFFIN_TRY(goOn(0.3));
    osm::addGround(sheet, map);
    TIFFIN_TRY(goOn(0.7));
    osm::addPlaces(sheet, map);
    if (map.name.isEmpty())
        map.name = cityNameOfFile(path);
    return map;
}

} // namespace tiffin::formats
