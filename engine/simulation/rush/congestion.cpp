#include "simulation/rush/congestion.h"

#include "simulation/bearing.h"

namespace tiffin::simulation {

Congestion::Congestion(geo::Point downtown, Random random)
    : m_downtown(downtown), m_phase{random.between(0, fullTurn), random.between(0, fullTurn)}
{
}

double Congestion::slowdown(geo::Point point, Millis sinceStart, Vehicle vehicle) const
{
    // Two wheels pass the queue.
    constexpr std::array<double, vehicleKinds> felt{0.25, 0.8, 1};
    constexpr double minutesToThePeak = 60;
    const double tide = 0.6 - 0.4 * std::cos(toMinutes(sinceStart) / minutesToThePeak * fullTurn / 2);
    const double patches = std::sin(point.x / 950 + m_phase.x) * std::sin(point.y / 800 + m_phase.y);
    const double centrality = 1 / (1 + geo::squaredDistance(point, m_downtown) / (1200.0 * 1200));
    return 1 + tide * felt[static_cast<std::size_t>(vehicle)] * (0.35 + 0.2 * patches + 0.4 * centrality);
}

} // namespace tiffin::simulation
