#pragma once

#include "geo/street_map.h"

#include <memory>

namespace tiffin::net::pages {

TIFFIN_ENUM(Feature, Park, Water, Building, Stream, Path, Service, Residential, Tertiary, Secondary, Primary,
            Motorway)

struct MapFigure {
    Feature feature = Feature::Residential;
    QString name;
    /// A line, or the rings of an area. Each is x, y, x, y and so on, in whole metres east and north of the
    /// cut-out's origin, and each pair is counted from the one before.
    std::vector<std::vector<int>> runs;
    TIFFIN_FIELDS(feature, name, runs)
};

/// A square of a city's map, small enough to send to a phone.
struct MapCutout {
    GeoPoint origin;
    /// From the origin to each side.
    Metres reach;
    QString attribution;
    /// In the order in which they are drawn.
    std::vector<MapFigure> figures;
    TIFFIN_FIELDS(origin, reach, attribution, figures)
};

/// Cuts pieces from one map. It reads the whole map once, when it is made.
class MapCutter {
public:
    /// Past this, the finest kinds of detail are left out.
    static constexpr std::size_t mostPoints = 30'000;

    explicit MapCutter(std::shared_ptr<const geo::StreetMap> map);

    const geo::StreetMap* map() const { return m_map.get(); }
    /// The ground around two places.
    MapCutout around(GeoPoint first, GeoPoint second) const;

private:
    std::shared_ptr<const geo::StreetMap> m_map;
    std::vector<geo::Box> m_streetBoxes;
    std::vector<geo::Box> m_areaBoxes;
};

} // namespace tiffin::net::pages
