#pragma once

#include "core/result.h"
#include "geo/plane.h"

#include <memory>
#include <vector>

namespace tiffin::geo {

/// Closed lines of corners, in either direction. The first corner is not repeated at the end.
using Rings = std::vector<std::vector<GeoPoint>>;

/// The ground that an odd number of some rings surround. Copies are cheap, and threads may share one.
///
/// Edges are straight in degrees, as GeoJSON has them. A point on an edge that two outlines have in common is
/// in exactly one of them.
class Outline {
public:
    static constexpr std::size_t mostCorners = 5000;

    /// The rings must have passed `checkRings`.
    explicit Outline(const Rings& rings);

    bool contains(GeoPoint point) const;
    double squareMetres() const;
    /// Of the box around it. Across the date line, the west's longitude is the greater.
    GeoPoint southWest() const;
    GeoPoint northEast() const;

private:
    struct Edges;
    std::shared_ptr<const Edges> m_edges;
};

/// Positive if the ring runs anticlockwise.
double signedArea(const std::vector<Point>& ring);
/// Drops the corners that repeat the one before, and a last one that repeats the first.
Rings withoutRepeats(Rings rings);
/// Refuses rings that enclose nothing, cross, or are too many or too large for a part of a city.
Result<> checkRings(const Rings& rings);
/// For each ring, the smallest of the others that surrounds it.
std::vector<std::optional<std::size_t>> surroundingRings(const Rings& rings);

} // namespace tiffin::geo
