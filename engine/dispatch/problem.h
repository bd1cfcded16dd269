#pragma once

#include "dispatch/snapshot.h"
#include "dispatch/stops.h"
#include "dispatch/tuning.h"
#include "protocol/settings.h"

namespace tiffin::dispatch {

/// Food that is further off than this is left for a later tick.
inline constexpr Secs planningHorizon = 90 * 60;

struct PlanOrder {
    Index restaurant = 0;
    Secs readyAt = 0;
    /// When it would reach the door if the fastest courier stood waiting.
    Secs soonest = 0;
    /// The direct ride to the door, by Vehicle: from the restaurant, or from the courier who carries it.
    std::array<Secs, vehicleKinds> direct{};
    /// What a minute of its waiting costs.
    float urgency = 1;
    /// The most that a batch may delay it.
    Secs delayLimit = never;
    /// When its committed route reaches the door. No batch is blamed for a delay up to then.
    Secs promised = -never;
    /// For an order in the bag: when it would have come had it gone straight from the restaurant.
    Secs aloneAt = 0;
    bool meal = true;
    /// Its merchant has dedicated couriers at work.
    bool reserved = false;
    bool refused = false;
};

struct PlanCourier {
    /// Where and how the part of the route that may change begins.
    Index node = 0;
    Secs leavesAt = 0;
    Secs arrivedAt = never;
    int carried = 0;
    /// How many stops of that part stay in front.
    int fixed = 0;

    Vehicle vehicle = Vehicle::Bicycle;
    /// Whether the planner may give them anything.
    bool available = false;
    bool hasUsualArea = false;
    float pace = 1;
    int capacity = 0;
    Secs shiftEnd = never;
    Index dedicatedTo = nobody;

    /// Where and when their committed stops end.
    Index freeNode = 0;
    Secs freeAt = 0;

    /// What their acceptance and a stale position add to each trip.
    float doubt = 0;
    /// From 0 for a busy courier toward 1 for one who has long been idle.
    float idleness = 0;
    /// These three are set by `setPrices`: the live orders for each courier around them, the cost of a minute
    /// of their time, and that of their being taken at all.
    float load = 0;
    float price = 0;
    float absence = 0;

    /// All their committed stops, timed. The first `settled` can no longer change; any others are one trip,
    /// which orders may still join.
    int settled = 0;
    Stops committed;

    bool servesAll() const { return available && dedicatedTo == nobody; }
    StopSpan joinable() const { return spanOf(committed).subspan(static_cast<std::size_t>(settled)); }
};

/// A dispatcher may add to a pinned trip.
enum class Authority : unsigned char { Planner, Dispatcher };

/// A snapshot in the form that the search reads: indexes for ids, and seconds from now for times.
///
/// A node is any place that a route passes: the restaurants come first, then the doors, then the couriers.
struct Problem {
    Problem(const Snapshot& city, const DispatchSettings& rules, const Tuning& weights, int threads = 1,
            Authority authority = Authority::Planner);

    Index doorOf(Index order) const { return firstDoor + order; }
    Index nodeOf(const PlanStop& stop) const
    {
        return stop.isPickup() ? orders[stop.order].restaurant : doorOf(stop.order);
    }
    geo::Point pointOf(Index node) const { return places[node].point; }
    geo::Point restaurantPoint(Index order) const { return pointOf(orders[order].restaurant); }
    Secs travel(Index from, Index to, Vehicle vehicle) const
    {
        return static_cast<Secs>(snapshot.travel->between(places[from], places[to], vehicle).count());
    }
    static Secs paced(const PlanCourier& courier, Secs ride)
    {
        return courier.pace == 1 ? ride : static_cast<Secs>(static_cast<float>(ride) * courier.pace);
    }
    Secs ride(const PlanCourier& courier, Index from, Index to) const
    {
        return paced(courier, travel(from, to, courier.vehicle));
    }
    static Secs directRide(const PlanCourier& courier, const PlanOrder& order)
    {
        return paced(courier, order.direct[static_cast<std::size_t>(courier.vehicle)]);
    }
    /// Half the time that a stop takes.
    Secs halfService(const PlanStop& stop) const
    {
        return stop.isPickup() ? halfPickup[orders[stop.order].restaurant] : halfDropoff;
    }
    /// Whether two orders' restaurants are near enough for one trip.
    bool withinReach(Index order, Index other) const
    {
        const double reach = settings.batchReach.value;
        return orders[order].restaurant == orders[other].restaurant ||
               (reach > 0 &&
                squaredDistance(restaurantPoint(order), restaurantPoint(other)) <= reach * reach);
    }
    bool hasRefused(Index courier, Index order) const;
    bool isSilent(Index courier) const;

    Secs secsUntil(Time time) const;
    Time timeAt(Secs moment) const { return snapshot.now + Seconds(moment); }
    /// These give `nobody` for an id that the snapshot lacks.
    Index indexOf(OrderId id) const;
    Index indexOf(CourierId id) const;

    const Snapshot& snapshot;
    const DispatchSettings& settings;
    const Tuning& tuning;
    Secs answerTime = 0;
    Secs halfDropoff = 0;
    Index firstDoor = 0;
    std::vector<Secs> halfPickup;
    std::vector<geo::Place> places;
    /// By node, set by `setPrices`: the ride from there to where orders come from.
    std::vector<Secs> remoteness;
    std::vector<PlanOrder> orders;
    std::vector<PlanCourier> couriers;
    /// The orders to place, the longest overdue first.
    std::vector<Index> open;
};

/// The position of a row in a list that is in id order, or `nobody`.
template <class Row, class Key>
Index findById(const std::vector<Row>& rows, Key id)
{
    const auto row = std::ranges::lower_bound(rows, id, {}, &Row::id);
    return row != rows.end() && row->id == id ? static_cast<Index>(row - rows.begin()) : nobody;
}

} // namespace tiffin::dispatch
