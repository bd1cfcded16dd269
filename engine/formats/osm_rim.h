#pragma once

#include "formats/osm_sheet.h"

namespace tiffin::formats::osm {

/// The edge of a map. A place on it is so many metres clockwise from the south-west corner.
class Rim {
public:
    explicit Rim(const geo::Box& box) : m_box(box) {}

    double length() const { return 2 * (m_box.width() + m_box.height()); }
    /// How far inside a point lies; negative outside.
    double depthOf(geo::Point point) const;
    double placeNearest(geo::Point point) const;
    double clockwise(double from, double to) const { return to >= from ? to - from : to - from + length(); }

    /// Clockwise from one place to another: both ends, and the corners between.
    Line walk(double from, double to) const;
    /// The stretches of a line that lie inside.
    std::vector<Line> clip(const Line& line) const;

private:
    geo::Point pointAt(double place) const;

    geo::Box m_box;
};

} // namespace tiffin::formats::osm
