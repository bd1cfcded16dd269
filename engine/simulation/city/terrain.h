#pragma once

#include "core/random.h"
#include "geo/plane.h"

#include <array>
#include <vector>

namespace tiffin::simulation {

using Line = std::vector<geo::Point>;

/// The same line with enough points to bend smoothly.
Line finelyDivided(const Line& line);
/// A closed, uneven loop. Its last point is its first.
Line loopAround(geo::Point centre, Metres radius, double unevenness, Random random);

/// The land under a generated city.
///
/// The city is drawn with a ruler on a flat sheet, with downtown at the origin. `bend` then turns the sheet
/// and ripples it, gently enough that no line comes to cross another.
class Terrain {
public:
    Terrain(double squareKilometres, Random random);

    /// Around the built-up area.
    const geo::Box& extent() const { return m_extent; }
    /// Zero downtown, and one where the houses end.
    double remoteness(geo::Point point) const;

    /// From the middle of the river to its embankment roads.
    static constexpr double embankment = 112;
    /// Metres from the middle of the river, negative on its south side.
    double riverOffset(geo::Point point) const;
    geo::Point besideRiver(double x, double offset) const;
    /// From the middle of the river to the water's edge.
    double riverHalfWidth(double x) const;

    geo::Point bend(geo::Point point) const;
    /// A closed outline, bent and without its repeated last point.
    Line bendRing(const Line& outline) const;

private:
    double riverY(double x) const;
    double riverStretch(double x) const;

    geo::Box m_extent;
    std::array<double, 9> m_phases{};
    double m_riverSlope = 0;
    geo::Point m_east;
};

} // namespace tiffin::simulation
