#pragma once

#include "geo/street_map.h"

#include <optional>

namespace tiffin::geo {

/// Some of a street, as it can be closed.
struct StreetStretch {
    QString name;
    bool bridge = false;
    std::vector<std::vector<Point>> lines;

    Metres length() const;
    bool operator==(const StreetStretch&) const = default;
};

/// All that bears the name. Namesakes in different parts of the city come apart, the longest first.
std::vector<StreetStretch> streetsNamed(const StreetMap& map, const QString& name);
/// The street nearest to a point, from junction to junction. A bridge comes whole, with its other
/// carriageway and its footways.
std::optional<StreetStretch> stretchAt(const StreetMap& map, Point point, Metres within);

} // namespace tiffin::geo
