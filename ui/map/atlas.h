#pragma once

#include "ui/map/box_index.h"
#include "ui/map/cartography.h"
#include "ui/map/polyline.h"

#include <memory>

namespace tiffin::ui::map {

/// A river, or as much of a street as runs on under one name.
struct NamedLine {
    QString name;
    NameKind kind = NameKind::Lane;
    Polyline line;
};

/// A district, or the most open spot of a park or a lake.
struct NamedSpot {
    QString name;
    NameKind kind = NameKind::District;
    geo::Point point;
    /// Metres to the nearest edge.
    double clearance = 0;
};

/// A street map arranged for drawing small parts of it. The indexes number the map's own lists, and these.
struct Atlas {
    explicit Atlas(std::shared_ptr<const geo::StreetMap> streetMap);

    std::vector<geo::Point> lineOf(const geo::Street& street) const;

    std::shared_ptr<const geo::StreetMap> map;
    std::array<BoxIndex, roadRanks> streets;
    BoxIndex parks;
    BoxIndex waters;
    BoxIndex buildings;
    BoxIndex waterways;

    std::vector<NamedLine> namedLines;
    std::vector<NamedSpot> namedSpots;
    std::array<BoxIndex, nameKinds> linesByKind;
    BoxIndex spots;
};

} // namespace tiffin::ui::map
