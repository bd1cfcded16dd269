#include "ui/map/cartography.h"

namespace tiffin::ui::map {

const GroundColours& groundColours(ThemeKind kind)
{
    static const GroundColours dark{
        .land = 0x171b22,
        .water = 0x122e45,
        .shore = 0x1b3d58,
        .park = 0x182b24,
        .building = 0x1e232c,
        .buildingEdge = 0x262c37,
        .roads = {0x4d5058, 0x444a56, 0x3c4350, 0x363d49, 0x2d343f, 0x262c36, 0x272f37},
        .casings = {0x101318, 0x101318, 0x111419, 0x12151b, 0x13171d, 0x171b22, 0x171b22},
        .parapet = 0x090b0f,
        .streetName = 0x8993a3,
        .districtName = 0x8f99aa,
        .waterName = 0x6499bf,
        .parkName = 0x6ba082,
    };
    static const GroundColours light{
        .land = 0xf0eee9,
        .water = 0xb7d7ea,
        .shore = 0xa3c8df,
        .park = 0xd3e6c9,
        .building = 0xe6e2da,
        .buildingEdge = 0xd9d4ca,
        .roads = {0xfae5ba, 0xfdf3d8, 0xffffff, 0xffffff, 0xffffff, 0xfaf9f6, 0xdcd7cb},
        .casings = {0xdfc38e, 0xe0cfa6, 0xcfcabf, 0xd4cfc5, 0xdbd7ce, 0xe0dcd4, 0xdcd7cb},
        .parapet = 0xb3ad9f,
        .streetName = 0x62666e,
        .districtName = 0x616876,
        .waterName = 0x2c5d80,
        .parkName = 0x3d6840,
    };
    return kind == ThemeKind::Dark ? dark : light;
}

double roadWidth(geo::RoadRank rank, double metresPerPixel)
{
    struct Gauge {
        double atFourMetres;
        double least;
        double shownUpTo;
    };
    static constexpr std::array<Gauge, roadRanks> gauges{{{5.4, 1.5, 1000},
                                                          {5.4, 1.2, 1000},
                                                          {4.6, 0.9, 110},
                                                          {3.8, 0.8, 55},
                                                          {2.7, 0.6, 28},
                                                          {1.3, 0.7, 7},
                                                          {0.6, 0.8, 4}}};
    const auto& gauge = gauges[static_cast<std::size_t>(rank)];
    if (metresPerPixel > gauge.shownUpTo)
        return 0;
    // Roads grow more slowly than the ground: true to scale when close, and still seen from afar.
    const double growth = rank == geo::RoadRank::Path ? 0.45 : 0.72;
    return std::max(gauge.least, gauge.atFourMetres * std::pow(4 / metresPerPixel, growth));
}

NameKind nameKindOf(geo::RoadRank rank)
{
    const int fromMotorway = static_cast<int>(std::min(rank, geo::RoadRank::Residential));
    return static_cast<NameKind>(static_cast<int>(NameKind::Motorway) + fromMotorway);
}

bool isNamedAt(NameKind kind, double metresPerPixel)
{
    static constexpr std::array<double, nameKinds> namedUpTo{70, 40, 12, 20, 20, 7, 5, 3.4};
    if (kind == NameKind::District && metresPerPixel < 1.5)
        return false;
    return metresPerPixel <= namedUpTo[static_cast<std::size_t>(kind)];
}

QFont nameFont(NameKind kind, double metresPerPixel, QFont font)
{
    const int closeUp = metresPerPixel < 1.3 ? 1 : 0;
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setWeight(QFont::Medium);
    font.setPixelSize((kind < NameKind::Tertiary ? 11 : 10) + closeUp);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.2);
    if (kind == NameKind::District) {
        font.setPixelSize(metresPerPixel < 4 ? 12 : metresPerPixel < 7 ? 11 : 10);
        font.setWeight(QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 1.4);
    } else if (kind == NameKind::Water) {
        font.setPixelSize(12);
        font.setItalic(true);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 1);
    } else if (kind == NameKind::Park) {
        font.setItalic(true);
    }
    return font;
}

QColor nameColour(NameKind kind, const GroundColours& colours)
{
    switch (kind) {
    case NameKind::District:
        return colours.districtName;
    case NameKind::Water:
        return colours.waterName;
    case NameKind::Park:
        return colours.parkName;
    default:
        return colours.streetName;
    }
}

} // namespace tiffin::ui::map
