#include "tracking/courier_habits.h"

#include "tracking/by_id.h"

namespace tiffin::tracking {
namespace {

constexpr double fleetMemory = 300;
constexpr double courierMemory = 40;

} // namespace

CourierHabits::CourierHabits(const Saved& saved)
    : m_pace(saved.pace),
      m_acceptance(saved.acceptance),
      m_vehicleShares(saved.vehicleShares),
      m_habits(byId(saved.couriers))
{
    m_vehicleShares.resize(vehicleKinds);
}

CourierHabits::Saved CourierHabits::saved() const
{
    return {m_pace, m_acceptance, m_vehicleShares, listOf(m_habits)};
}

double CourierHabits::fleetPace() const
{
    return m_pace.towards(1, 4);
}

double CourierHabits::pace(CourierId courier) const
{
    const auto* habit = m_habits.find(courier);
    return habit ? habit->pace.towards(fleetPace(), 3) : fleetPace();
}

void CourierHabits::learnRide(CourierId courier, Seconds expected, Seconds took)
{
    // On a short ride, finding the door and the lock swamp the speed.
    if (expected < 2min)
        return;
    const double pace = std::clamp(toSeconds(took) / toSeconds(expected), 0.5, 2.0);
    rowOf(m_habits, courier).pace.add(pace, courierMemory);
    m_pace.add(pace, fleetMemory);
}

Seconds CourierHabits::usualRide(const std::function<Seconds(Vehicle)>& rideBy) const
{
    double seconds = 0;
    for (std::size_t kind = 0; kind < vehicleKinds; ++kind) {
        const auto& seen = m_vehicleShares[kind];
        if (const double share = seen.weight == 0 ? 1.0 / vehicleKinds : seen.mean; share > 0)
            seconds += share * toSeconds(rideBy(static_cast<Vehicle>(kind)));
    }
    return roundSeconds(seconds * fleetPace());
}

void CourierHabits::learnVehicle(Vehicle vehicle)
{
    for (std::size_t kind = 0; kind < vehicleKinds; ++kind)
        m_vehicleShares[kind].add(static_cast<Vehicle>(kind) == vehicle ? 1 : 0, fleetMemory);
}

double CourierHabits::acceptance(CourierId courier) const
{
    const double fleet = m_acceptance.towards(1, 10);
    const auto* habit = m_habits.find(courier);
    return habit ? habit->acceptance.towards(fleet, 4) : fleet;
}

void CourierHabits::learnAnswer(CourierId courier, bool accepted)
{
    rowOf(m_habits, courier).acceptance.add(accepted ? 1 : 0, courierMemory);
    m_acceptance.add(accepted ? 1 : 0, fleetMemory);
}

std::optional<UsualArea> CourierHabits::usualArea(CourierId courier, const geo::Projection& projection) const
{
    constexpr double enoughStops = 12;
    const auto* habit = m_habits.find(courier);
    if (!habit || habit->spread.weight < enoughStops)
        return std::nullopt;
    return UsualArea{projection.toPlane(habit->centre), {std::sqrt(habit->spread.mean)}};
}

void CourierHabits::learnStop(CourierId courier, geo::Point at, const geo::Projection& projection)
{
    constexpr double memory = 150;
    auto& habit = rowOf(m_habits, courier);
    const auto centre = habit.spread.weight == 0 ? at : projection.toPlane(habit.centre);
    habit.spread.add(geo::squaredDistance(centre, at), memory);
    habit.centre = projection.toGlobe(centre + (at - centre) * (1 / habit.spread.weight));
}

} // namespace tiffin::tracking
