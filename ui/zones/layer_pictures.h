#pragma once

#include "protocol/map_layers.h"
#include "ui/zones/picture.h"

#include <QCoreApplication>

namespace tiffin::ui {

class Desk;

/// In the order of their keys. The four heat maps take turns.
TIFFIN_ENUM(Layer, Zones, Balance, Forecast, Lateness, Traffic, Cells, Offers)

std::optional<HeatKind> heatKindOf(Layer layer);

/// One colour of a layer, and what it means.
struct Swatch {
    QString meaning;
    Tone tone = Tone::Neutral;
    /// None for a line.
    std::optional<double> fill;
    Qt::PenStyle dashes = Qt::SolidLine;

    bool operator==(const Swatch&) const = default;
};

/// What a layer shows, and what its legend says.
struct LayerContent {
    Picture picture;
    std::vector<Swatch> swatches;
    QString remark;
};

class LayerPictures {
    Q_DECLARE_TR_FUNCTIONS(LayerPictures)

public:
    static QString titleOf(Layer layer);

    /// Closed roads, and the zones that are paused or under a condition, which show whatever the layers.
    static Picture ofConditions(const Desk& desk, bool named);
    /// `chosen` is lit, and `edited` left out.
    static LayerContent ofZones(const Desk& desk, ZoneId chosen, ZoneId edited);
    static LayerContent ofHeat(HeatKind kind, std::span<const HeatSpot> spots,
                               const geo::Projection& projection);
    static LayerContent ofCells(std::span<const PlannerCell> cells, const Desk& desk);
    static LayerContent ofOffers(std::span<const Offer> offers, const Desk& desk);
};

} // namespace tiffin::ui
