#include "formats/osm.h"

#include "formats/osm_ground.h"
#include "formats/osm_places.h"
#include "formats/osm_streets.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tiffin::formats {

namespace {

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

} // namespace

Result<geo::StreetMap> readOsm(const QString& path)
{
    const auto extract = osm::readExtract(path);
    TIFFIN_TRY(extract);
    const Error noRoads{
        ErrorCode::BadFile,
        QCoreApplication::translate("OsmFile", "%1 has no roads that couriers can use.").arg(path)};
    const auto roadNodes = osm::roadNodes(*extract);
    if (roadNodes.empty())
        return noRoads;

    const osm::Sheet sheet(*extract, roadNodes);
    geo::StreetMap map{.attribution = QCoreApplication::translate("OsmFile", "© OpenStreetMap contributors"),
                       .projection = sheet.projection(),
                       .bounds = sheet.bounds()};
    osm::addStreets(sheet, map);
    if (std::ranges::none_of(map.streets, &geo::Street::motors))
        return noRoads;
    osm::addGround(sheet, map);
    osm::addPlaces(sheet, map);
    if (map.name.isEmpty())
        map.name = cityNameOfFile(path);
    return map;
}

} // namespace tiffin::formats
