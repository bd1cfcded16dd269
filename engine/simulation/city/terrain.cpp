#include "simulation/city/terrain.h"

#include "simulation/bearing.h"

namespace tiffin::simulation {
namespace {

constexpr double longestStraight = 70;

double wave(double metres, double wavelength, double phase)
{
    return std::sin(metres * fullTurn / wavelength + phase);
}

/// From 0 at `from` to 1 at `to`, with no kink at either.
double easeBetween(double value, double from, double to)
{
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

} // namespace

Line finelyDivided(const Line& line)
{
    Line fine{line.front()};
    for (std::size_t index = 1; index < line.size(); ++index) {
        const auto from = line[index - 1];
        const int parts = static_cast<int>(geo::distance(from, line[index]).value / longestStraight) + 1;
        for (int part = 1; part <= parts; ++part)
            fine.push_back(from + (line[index] - from) * (static_cast<double>(part) / parts));
    }
    return fine;
}

Line loopAround(geo::Point centre, Metres radius, double unevenness, Random random)
{
    const double twice = random.between(0, fullTurn);
    const double thrice = random.between(0, fullTurn);
    const int count = std::max(48, static_cast<int>(radius.value * fullTurn / 60));
    Line loop;
    for (int index = 0; index < count; ++index) {
        const double angle = fullTurn * index / count;
        const double swell = std::sin(2 * angle + twice) + 0.6 * std::sin(3 * angle + thrice);
        loop.push_back(centre + towards(angle) * (radius.value * (1 + unevenness * swell)));
    }
    loop.push_back(loop.front());
    return loop;
}

Terrain::Terrain(double squareKilometres, Random random)
{
    const double aspect = 1 + 0.2 * std::min(1.0, std::sqrt(30 / squareKilometres));
    const double height = 1000 * std::sqrt(squareKilometres / aspect);
    const geo::Point corner{height * aspect / 2, height / 2};
    m_extent = {corner * -1, corner};
    for (auto& phase : m_phases)
        phase = random.between(0, fullTurn);
    const double hand = random.chance(0.5) ? 1 : -1;
    m_riverSlope = hand * random.between(0.1, 0.25);
    m_east = towards(hand * random.between(0.05, 0.14));
}

double Terrain::remoteness(geo::Point point) const
{
    const double x = point.x / m_extent.max.x;
    const double y = point.y / m_extent.max.y;
    const double angle = std::atan2(y, x);
    const double ragged =
        0.04 * std::sin(5 * angle + m_phases[0]) + 0.025 * std::sin(11 * angle + m_phases[1]);
    return std::cbrt(std::abs(x * x * x) + std::abs(y * y * y)) * (1 + ragged);
}

double Terrain::riverY(double x) const
{
    // The first wave is at its crest below downtown, which so stands on the bank.
    const double meanders = 400 * wave(x, 3500, 1.1 + m_phases[2] / 7) + 85 * wave(x, 1550, m_phases[3]);
    return -1000 + m_riverSlope * x + meanders + 900 * wave(x, 17'000, 0) * m_riverSlope;
}

double Terrain::riverStretch(double x) const
{
    return std::hypot(1.0, (riverY(x + 5) - riverY(x - 5)) / 10);
}

double Terrain::riverOffset(geo::Point point) const
{
    return (point.y - riverY(point.x)) / riverStretch(point.x);
}

geo::Point Terrain::besideRiver(double x, double offset) const
{
    return {x, riverY(x) + offset * riverStretch(x)};
}

double Terrain::riverHalfWidth(double x) const
{
    return 66 + 14 * wave(x, 2100, m_phases[4]);
}

geo::Point Terrain::bend(geo::Point point) const
{
    const double fromCentre = geo::distance({}, point).value;
    const auto ripple = [point](double wavelength, double phaseX, double phaseY) {
        return geo::Point{wave(point.y + 0.4 * point.x, wavelength, phaseX),
                          wave(point.x - 0.4 * point.y, wavelength, phaseY)};
    };
    const auto bent = point +
                      ripple(3100, m_phases[5], m_phases[6]) * (70 * easeBetween(fromCentre, 500, 2000)) +
                      ripple(1050, m_phases[7], m_phases[8]) * (22 * easeBetween(fromCentre, 1500, 2600));
    return m_east * bent.x + leftOf(m_east) * bent.y;
}

Line Terrain::bendRing(const Line& outline) const
{
    auto ring = finelyDivided(outline);
    ring.pop_back();
    for (auto& point : ring)
        point = bend(point);
    return ring;
}

} // namespace tiffin::simulation
