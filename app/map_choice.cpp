#include "app/map_choice.h"

#include "app/output.h"
#include "formats/osm_survey.h"
#include "geo/address_style.h"
#include "hours/opening_hours.h"

#include <QCoreApplication>

namespace tiffin::app {
namespace {

struct MapChoiceText {
    Q_DECLARE_TR_FUNCTIONS(MapChoice)
};

GeoPoint centreIn(const QString& text)
{
    const auto parts = text.split(u',');
    bool isLat = false;
    bool isLon = false;
    const GeoPoint centre{parts.value(0).toDouble(&isLat), parts.value(1).toDouble(&isLon)};
    if (parts.size() != 2 || !isLat || !isLon ||
        !(std::abs(centre.lat) <= 85 && std::abs(centre.lon) <= 180)) {
        throw WrongCall{
            MapChoiceText::tr("--centre takes a latitude and a longitude, such as 60.17,24.94, not '%1'.")
                .arg(text)};
    }
    return centre;
}

QString asCentreFlag(GeoPoint point)
{
    return decimal(point.lat, 4) + u',' + decimal(point.lon, 4);
}

Error noSuchPlace(const QString& file, const QString& name, const formats::OsmSurvey& survey)
{
    QStringList largest;
    for (const auto& place : survey.settlements | std::views::take(5))
        largest.push_back(place.name);
    if (largest.isEmpty()) {
        return {ErrorCode::NotFound,
                MapChoiceText::tr("%1 names no cities or towns; give the area's middle with --centre.")
                    .arg(file)};
    }
    return {ErrorCode::NotFound,
            MapChoiceText::tr(
                "%1 has no city or town called %2; name one with --area (such as %3), or give --centre.")
                .arg(file, name, largest.join(", "))};
}

/// None reads the whole file.
Result<std::optional<GeoPoint>> findCentre(const MapChoice& choice, const City& city,
                                           const Progress& progress)
{
    if (choice.centre)
        return choice.centre;
    const auto survey = formats::surveyOsm(choice.file, progress);
    TIFFIN_TRY(survey);
    if (choice.place.isEmpty() && !choice.radius && survey->isCitySized)
        return std::optional<GeoPoint>();
    if (choice.place.isEmpty() && survey->settlements.empty())
        return std::optional(survey->busiest);

    const auto name = choice.place.isEmpty() ? city.name : choice.place;
    const auto namesakes = survey->named(name);
    if (namesakes.empty())
        return noSuchPlace(choice.file, name, *survey);
    if (namesakes.size() > 1) {
        tell(MapChoiceText::tr(
                 "Several places are called %1, and the largest is taken. For the next, use --centre %2.")
                 .arg(name, asCentreFlag(namesakes[1]->location)));
    }
    return std::optional(namesakes.front()->location);
}

} // namespace

void MapChoice::declare(Arguments& arguments)
{
    arguments.addOption("osm", "FILE",
                        MapChoiceText::tr("An OpenStreetMap extract, as from download.geofabrik.de"));
    arguments.addOption(
        "area", "PLACE",
        MapChoiceText::tr("The town to keep of it (default: all of a city's extract, or else the city)"));
    arguments.addOption("centre", "LAT,LON",
                        MapChoiceText::tr("The middle of the area to keep, in place of --area"));
    arguments.addOption("radius-km", "KM",
                        MapChoiceText::tr("How far the area reaches each way, up to 30 (default 8)"));
}

MapChoice MapChoice::read(const Arguments& arguments)
{
    MapChoice choice{arguments.text("osm"), arguments.text("area")};
    if (arguments.has("centre"))
        choice.centre = centreIn(arguments.text("centre"));
    if (const auto km = arguments.number("radius-km", 0.2, formats::MapArea::largestRadius.value / 1000))
        choice.radius = Metres{*km * 1000};
    if (choice.centre && !choice.place.isEmpty())
        throw WrongCall{MapChoiceText::tr("Give --area or --centre, not both.")};
    if (choice.file.isEmpty() && (choice.centre || choice.radius || !choice.place.isEmpty()))
        throw WrongCall{MapChoiceText::tr("An area needs a map; name one with --osm.")};
    return choice;
}

Result<geo::StreetMap> MapChoice::load(const City& city, const Progress& progress) const
{
    const auto middle = findCentre(*this, city, progress);
    TIFFIN_TRY(middle);
    std::optional<formats::MapArea> area;
    if (*middle) {
        area = {**middle, radius.value_or(formats::MapArea::usualRadius)};
        tell(MapChoiceText::tr("Keeping %1 km each way from %2.")
                 .arg(QString::number(area->radius.value / 1000), asCentreFlag(area->centre)));
    }
    auto map = formats::readOsm(file, area, progress);
    if (map)
        geo::localizeAddresses(*map, city.country);
    return map;
}

MapFigures MapFigures::of(const geo::StreetMap& map)
{
    MapFigures figures{std::round(map.bounds.width() / 100) / 10, std::round(map.bounds.height() / 100) / 10,
                       static_cast<int>(map.streets.size()), static_cast<int>(map.addresses.size()),
                       static_cast<int>(map.eateries.size())};
    for (const auto& eatery : map.eateries) {
        if (eatery.openingHours.isEmpty())
            continue;
        ++figures.eateriesWithHours;
        figures.hoursUnderstood += hours::OpeningHours::parse(eatery.openingHours) ? 1 : 0;
    }
    return figures;
}

QString MapFigures::describeMap() const
{
    return MapChoiceText::tr("%1 by %2 km; streets: %3, addresses: %4")
        .arg(decimal(widthKm, 1), decimal(heightKm, 1), QString::number(streets), QString::number(addresses));
}

QString MapFigures::describeEateries() const
{
    return MapChoiceText::tr("%1 on the map; with hours: %2, understood: %3")
        .arg(QString::number(eateries), QString::number(eateriesWithHours), QString::number(hoursUnderstood));
}

} // namespace tiffin::app
