#pragma once

#include "protocol/settings.h"

namespace tiffin {

/// - Waiting: customers' minutes beyond the soonest that their food could come.
/// - Cooling: minutes that food stands ready or rides around.
/// - CourierTime, Distance: what the trip takes of the fleet.
/// - Profile: the courier's load, usual areas, acceptance and a stale position.
/// - Coverage: what the courier's absence costs the orders still to come.
/// - LaterTrips: the delay to the courier's other planned trips.
/// - Fairness: the tie-break toward the courier who has been idle longest.
TIFFIN_ENUM(CostKind, Waiting, Cooling, CourierTime, Distance, Profile, Coverage, LaterTrips, Fairness)

struct CostTerm {
    CostKind kind = CostKind::Waiting;
    /// Weighted, so that a choice's terms add up to its cost.
    double minutes = 0;
    TIFFIN_FIELDS(kind, minutes)
};

/// Why another courier did not get the trip. NeededElsewhere: they were cheaper, but another order gains
/// more.
TIFFIN_ENUM(RunnerUpFate, Costlier, NeededElsewhere)

struct RunnerUp {
    CourierId courierId;
    /// On the scale of the chosen courier's terms.
    double cost = 0;
    Time pickupAt;
    RunnerUpFate fate = RunnerUpFate::Costlier;
    TIFFIN_FIELDS(courierId, cost, pickupAt, fate)
};

TIFFIN_ENUM(BatchOutcome, Made, TooMuchDelay, TooMuchDetour, OverCapacity, Costlier)

/// Why another order is in the trip, or is not.
struct BatchVerdict {
    OrderId orderId;
    int orderNumber = 0;
    BatchOutcome outcome = BatchOutcome::Made;
    /// The worst delay to a meal over going alone.
    Seconds delay{};
    /// Courier time saved over separate trips.
    Seconds saved{};
    TIFFIN_FIELDS(orderId, orderNumber, outcome, delay, saved)
};

/// What was expected for one order of the trip, those already in it included.
struct PlannedArrival {
    OrderId orderId;
    int orderNumber = 0;
    RestaurantId restaurantId;
    Time pickupAt;
    Time arrivalAt;
    TIFFIN_FIELDS(orderId, orderNumber, restaurantId, pickupAt, arrivalAt)
};

/// Why a trip went to its courier.
struct Reasons {
    /// None for a dispatcher's override.
    std::optional<Policy> policy;
    std::vector<PlannedArrival> arrivals;
    std::vector<CostTerm> terms;
    std::vector<RunnerUp> runnersUp;
    std::vector<BatchVerdict> batches;
    /// How many couriers were weighed.
    int candidates = 0;
    TIFFIN_FIELDS(policy, arrivals, terms, runnersUp, batches, candidates)

    double cost() const;
};

} // namespace tiffin
