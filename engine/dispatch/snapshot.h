#pragma once

#include "geo/travel_times.h"
#include "protocol/fleet.h"
#include "protocol/orders.h"

namespace tiffin::dispatch {

struct SnapshotRestaurant {
    RestaurantId id;
    geo::Place place;
    /// How long a stop at this store takes.
    Seconds pickupService{};
    /// Orders an hour of late, learned from the orders so far.
    double demand = 0;
};

/// An accepted delivery that is not yet finished.
struct SnapshotOrder {
    OrderId id;
    int number = 0;
    int version = 0;
    /// An index into Snapshot::restaurants.
    std::uint32_t restaurant = 0;
    geo::Place dropoff;
    /// Whether it cools: groceries and parcels do not.
    bool meal = true;
    Time placedAt;
    /// Predicted, with its buffer; or the fact, once the food is ready.
    Time readyAt;
    std::optional<Time> pickedUpAt;
    /// Who has it on their route, offered or assigned. The planner places the orders that have nobody.
    std::optional<CourierId> courierId;
    /// A dispatcher's: it is not placed, and its trip is not joined or reordered.
    bool pinned = false;
    Escalation escalation = Escalation::None;
    /// Couriers who declined it or let its offer lapse.
    std::vector<CourierId> refusedBy;
};

struct SnapshotStop {
    StopKind kind = StopKind::Pickup;
    /// An index into Snapshot::orders.
    std::uint32_t order = 0;
};

/// What has been learned of a courier.
struct CourierProfile {
    /// Their riding time over the travel-time source's.
    float pace = 1;
    /// The share of offers that they accept.
    float acceptance = 1;
    /// The middle and spread of the places where they usually work.
    std::optional<geo::Point> usualCentre;
    Metres usualRadius;
};

struct SnapshotCourier {
    CourierId id;
    int routeVersion = 0;
    Vehicle vehicle = Vehicle::Bicycle;
    std::optional<int> capacity;
    std::optional<RestaurantId> dedicatedTo;
    bool onShift = true;
    std::optional<Time> shiftEndsAt;
    bool onBreak = false;
    /// They have food to take back after their present stops, so nothing can be planned to follow those.
    bool mustReturn = false;
    /// They have not answered an offer yet, so they can be made no other.
    bool hasOpenOffer = false;

    /// Where and when they can next set off: their last fix, or the place that they stand at, or, where
    /// couriers are not diverted, the restaurant that they are riding to to wait at.
    geo::Place place;
    Time leavesAt;
    /// Since when they stand at `place`, if it is a restaurant or their next door. Service there counts from
    /// this. It is in the future for a courier who is still riding there.
    std::optional<Time> arrivedAt;
    /// The age of their last fix.
    Seconds silence{};

    std::vector<SnapshotStop> stops;
    std::optional<Time> idleSince;
    /// Where they were last told to wait, as an index into Snapshot::restaurants.
    std::optional<std::uint32_t> waitAt;
    CourierProfile profile;
};

/// All that the planner knows of a city at one moment. Each list is in id order.
struct Snapshot {
    Time now;
    const geo::TravelTimes* travel = nullptr;
    /// How long after a commit a courier can be expected to set off: the time to answer an offer.
    Seconds answerTime{};
    std::vector<SnapshotRestaurant> restaurants;
    std::vector<SnapshotOrder> orders;
    /// Those with a known place who are on shift or still have stops.
    std::vector<SnapshotCourier> couriers;
};

} // namespace tiffin::dispatch
