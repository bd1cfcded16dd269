#pragma once

#include "simulation/world.h"

namespace tiffin::simulation {

struct RushOptions {
    std::uint64_t seed = 1;
    /// Orders arrive this long. None is for ever.
    std::optional<int> minutes;
    /// By default, enough for the demand.
    std::optional<int> couriers;
    /// By default, what suits the map's size.
    std::optional<int> ordersPerHour;
    /// Whether one restaurant also has a busy dining room. Its deliveries are part of the demand.
    bool diningRoom = false;
    /// By default on a Friday, at dinner time.
    Time startsAt = std::chrono::sys_days(std::chrono::year(2026) / 5 / 15) + 18h + 30min;
};

/// A dinner rush in a generated city, which grows with the demand. A rush carries on with the restaurants and
/// couriers that an earlier one of the same options left in the city.
Result<std::unique_ptr<World>> makeGeneratedRush(const RushOptions& options);

/// A dinner rush on a real map. Eateries and addresses that it lacks are added along its streets.
Result<std::unique_ptr<World>> makeRushOn(geo::StreetMap map, const RushOptions& options);

} // namespace tiffin::simulation
