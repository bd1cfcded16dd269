#pragma once

#include "core/id_map.h"
#include "geo/plane.h"
#include "tracking/running_mean.h"

#include <functional>

namespace tiffin::tracking {

struct UsualArea {
    geo::Point centre;
    Metres radius;
};

/// Learns each courier's speed, willingness and usual area. A newcomer is taken to be like the fleet.
class CourierHabits {
public:
    struct Habit {
        CourierId id;
        RunningMean pace;
        RunningMean acceptance;
        GeoPoint centre;
        /// Square metres from the centre.
        RunningMean spread;
        TIFFIN_FIELDS(id, pace, acceptance, centre, spread)
    };
    struct Saved {
        RunningMean pace;
        RunningMean acceptance;
        std::vector<RunningMean> vehicleShares;
        std::vector<Habit> couriers;
        TIFFIN_FIELDS(pace, acceptance, vehicleShares, couriers)
    };

    CourierHabits() = default;
    explicit CourierHabits(const Saved& saved);
    Saved saved() const;

    /// Riding time over what the travel-time source expects.
    double fleetPace() const;
    double pace(CourierId courier) const;
    void learnRide(CourierId courier, Seconds expected, Seconds took);

    /// A ride whose courier is not known yet, by the vehicles that have been making the pickups.
    Seconds usualRide(const std::function<Seconds(Vehicle)>& rideBy) const;
    void learnVehicle(Vehicle vehicle);

    /// The share of offers that they accept.
    double acceptance(CourierId courier) const;
    void learnAnswer(CourierId courier, bool accepted);

    /// None until they have made enough pickups.
    std::optional<UsualArea> usualArea(CourierId courier, const geo::Projection& projection) const;
    void learnStop(CourierId courier, geo::Point at, const geo::Projection& projection);

private:
    RunningMean m_pace;
    RunningMean m_acceptance;
    std::vector<RunningMean> m_vehicleShares = std::vector<RunningMean>(vehicleKinds);
    IdMap<CourierId, Habit> m_habits;
};

} // namespace tiffin::tracking
