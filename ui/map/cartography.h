#pragma once

#include "geo/street_map.h"
#include "ui/widgets/theme.h"

namespace tiffin::ui::map {

inline constexpr std::size_t roadRanks = static_cast<std::size_t>(geo::RoadRank::Path) + 1;

/// The ground is quiet, so that strong colour always means something live.
struct GroundColours {
    QColor land;
    QColor water;
    QColor shore;
    QColor park;
    QColor building;
    QColor buildingEdge;
    std::array<QColor, roadRanks> roads;
    std::array<QColor, roadRanks> casings;
    QColor parapet;
    QColor streetName;
    QColor districtName;
    QColor waterName;
    QColor parkName;
};

const GroundColours& groundColours(ThemeKind kind);

/// In pixels, without the casing. Zero where the rank is left off the map.
double roadWidth(geo::RoadRank rank, double metresPerPixel);

/// In the order in which they get room. The last five are roads, in the order of their ranks.
enum class NameKind : std::uint8_t { District, Water, Park, Motorway, Primary, Secondary, Tertiary, Lane };
inline constexpr std::size_t nameKinds = static_cast<std::size_t>(NameKind::Lane) + 1;

NameKind nameKindOf(geo::RoadRank rank);
bool isNamedAt(NameKind kind, double metresPerPixel);
QFont nameFont(NameKind kind, double metresPerPixel, QFont font);
QColor nameColour(NameKind kind, const GroundColours& colours);

} // namespace tiffin::ui::map
