#pragma once

#include "simulation/rush/phone.h"
#include "simulation/rush/setting.h"
#include "simulation/rush/sitting.h"
#include "simulation/visit.h"

namespace tiffin::simulation {

/// What stops a courier at the roadside for a while.
struct Mishap {
    Time from;
    Time until;
    /// If not, they are only sheltering, and a word from the dispatcher gets them going.
    bool brokenDown = false;
    bool struck = false;
};

/// A courier as they really are.
struct Rider {
    Random luck;
    Phone phone;
    Ride ride;
    Vehicle vehicle = Vehicle::Bicycle;
    /// Their riding times, as a multiple of the usual.
    double slowness = 1;
    /// The chances that they take an ordinary offer, and that they go where they are asked to wait.
    double willingness = 1;
    double obedience = 1;
    /// The venue whose dedicated courier they are.
    std::optional<std::size_t> employer;

    CourierId id;
    /// When they sign on; none once they have.
    std::optional<Time> startsAt;
    /// Whether their phone reports: on shift, or off it with stops still to make.
    bool working = false;
    /// Since when they have had no stop to make.
    std::optional<Time> idleSince;
    /// Where the ride leads, the soonest that anything can change hands there, and when they can leave.
    Destination place;
    Time handoverAt;
    Time freeAt;

    OfferId offer;
    Time answersAt;
    /// The last suggestion that they weighed, and where they mean to wait.
    RestaurantId suggested;
    RestaurantId haunt;

    std::optional<Mishap> mishap;
    /// The roads have changed since they set off.
    bool replans = false;
    std::vector<CourierMessageId> unread;
    std::vector<SideTripId> sideTrips;
};

/// The setting's couriers, each standing not far from a restaurant. Only the sitting's have a time to start.
std::vector<Rider> recruitRiders(const Setting& setting, const Sitting& sitting, Random random);

} // namespace tiffin::simulation
