#pragma once

#include "app/command.h"
#include "formats/osm.h"
#include "protocol/catalog.h"

namespace tiffin::app {

/// The flags that name a map file and the part of it to keep.
struct MapChoice {
    /// Empty if there is to be no map.
    QString file;
    QString place;
    std::optional<GeoPoint> centre;
    std::optional<Metres> radius;

    static void declare(Arguments& arguments);
    static MapChoice read(const Arguments& arguments);

    /// With no area given, a file of a city's size is read whole and a larger one around the city's name.
    Result<geo::StreetMap> load(const City& city, const Progress& progress) const;
};

/// What a map holds, as it is printed.
struct MapFigures {
    double widthKm = 0;
    double heightKm = 0;
    int streets = 0;
    int addresses = 0;
    int eateries = 0;
    int eateriesWithHours = 0;
    int hoursUnderstood = 0;
    TIFFIN_FIELDS(widthKm, heightKm, streets, addresses, eateries, eateriesWithHours, hoursUnderstood)

    static MapFigures of(const geo::StreetMap& map);
    QString describeMap() const;
    QString describeEateries() const;
};

} // namespace tiffin::app
