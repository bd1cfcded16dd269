#include "dispatch/problem.h"

#include "dispatch/parallel.h"
#include "dispatch/timing.h"

namespace tiffin::dispatch {
namespace {

/// Fixes come every few seconds, so one of this age is not yet stale.
constexpr Secs freshFix = 10;
constexpr double refusalUrgency = 0.25;
/// What an offer that is sure to fail would cost, in minutes.
constexpr double failedOfferCost = 2;
constexpr double halfIdleMinutes = 10;

using VehicleSet = std::array<bool, vehicleKinds>;

Secs wholeSecs(Seconds span)
{
    return static_cast<Secs>(std::clamp<Seconds::rep>(span.count(), -never, never));
}

void timeDirectRides(const Problem& problem, Index index, const VehicleSet& vehicles, PlanOrder& order)
{
    Secs fastest = never;
    for (std::size_t kind = 0; kind < vehicleKinds; ++kind) {
        if (!vehicles[kind])
            continue;
        order.direct[kind] =
            problem.travel(order.restaurant, problem.doorOf(index), static_cast<Vehicle>(kind));
        fastest = std::min(fastest, order.direct[kind]);
    }
    order.soonest = order.readyAt + problem.halfPickup[order.restaurant] + fastest + problem.halfDropoff;
}

PlanOrder describeOrder(const Problem& problem, const SnapshotOrder& given)
{
    PlanOrder order{.restaurant = given.restaurant, .readyAt = problem.secsUntil(given.readyAt)};
    const double overdue = std::max(0, -order.readyAt) / 60.0;
    order.urgency = static_cast<float>(1 + overdue / problem.tuning.ageingMinutes +
                                       problem.tuning.escalationUrgency * static_cast<int>(given.escalation) +
                                       refusalUrgency * static_cast<double>(given.refusedBy.size()));
    order.meal = given.meal;
    order.refused = !given.refusedBy.empty();
    if (given.meal) {
        order.delayLimit =
            wholeSecs(given.escalation >= Escalation::LongerBatches
                          ? std::max(problem.settings.escalatedBatchDelay, problem.settings.batchDelay)
                          : problem.settings.batchDelay);
    }
    return order;
}

PlanCourier describeCourier(const Problem& problem, Index index)
{
    const auto& given = problem.snapshot.couriers[index];
    const Secs stale = problem.settings.silentAfter ? std::max(0, wholeSecs(given.silence) - freshFix) : 0;
    PlanCourier courier;
    courier.node = problem.doorOf(static_cast<Index>(problem.orders.size())) + index;
    // A silent courier may have been riding the wrong way all that time.
    courier.leavesAt = problem.secsUntil(given.leavesAt);
    if (stale > 0)
        courier.leavesAt =
            std::max(courier.leavesAt, 0) + std::min(stale, wholeSecs(*problem.settings.silentAfter));
    courier.arrivedAt = given.arrivedAt ? problem.secsUntil(*given.arrivedAt) : never;
    courier.vehicle = given.vehicle;
    courier.pace = given.profile.pace;
    courier.hasUsualArea = given.profile.usualCentre.has_value();
    courier.capacity = given.capacity.value_or(std::numeric_limits<int>::max());
    courier.shiftEnd = given.shiftEndsAt ? problem.secsUntil(*given.shiftEndsAt) : never;
    if (given.dedicatedTo)
        courier.dedicatedTo = findById(problem.snapshot.restaurants, *given.dedicatedTo);
    courier.available = given.onShift && !given.onBreak && !given.mustReturn && !problem.isSilent(index) &&
                        courier.shiftEnd >= 0 && (!given.dedicatedTo || courier.dedicatedTo != nobody);
    courier.doubt = static_cast<float>(failedOfferCost * (1 - given.profile.acceptance) + stale / 120.0);
    if (given.idleSince && given.stops.empty()) {
        const double idle = std::max(0.0, toMinutes(problem.snapshot.now - *given.idleSince));
        courier.idleness = static_cast<float>(idle / (idle + halfIdleMinutes));
    }
    for (const auto& stop : given.stops)
        courier.committed.append({stop.order, stop.kind, false});
    courier.carried = loadOf(courier.committed);
    return courier;
}

void timeCommittedStops(Problem& problem, PlanCourier& courier)
{
    const auto kind = static_cast<std::size_t>(courier.vehicle);
    VehicleSet own{};
    own[kind] = true;
    for (const auto& stop : courier.committed) {
        if (stop.isPickup())
            continue;
        auto& order = problem.orders[stop.order];
        timeDirectRides(problem, stop.order, own, order);
        if (const auto pickedUpAt = problem.snapshot.orders[stop.order].pickedUpAt) {
            order.aloneAt = problem.secsUntil(*pickedUpAt) + order.soonest - order.readyAt;
            order.direct[kind] = problem.travel(courier.node, problem.doorOf(stop.order), courier.vehicle);
        }
    }
    const auto timing = timeRoute(problem, courier, courier.committed);
    courier.freeNode = timing.endNode;
    courier.freeAt = timing.endsAt;
    for (const auto& stop : courier.committed)
        problem.orders[stop.order].promised = stop.at;
}

bool mayGrow(const Problem& problem, const PlanCourier& courier, TripRange trip, Authority authority)
{
    const auto stops = trip.of(courier.committed);
    const auto isPinned = [&](const PlanStop& stop) { return problem.snapshot.orders[stop.order].pinned; };
    if (authority == Authority::Planner &&
        (!problem.settings.batching || std::ranges::any_of(stops, isPinned)))
        return false;
    if (trip.begin > 0 || courier.carried == 0)
        return true;
    const double reach = problem.settings.batchReach.value;
    return reach > 0 &&
           (stops.front().isPickup() ||
            (problem.settings.divertCouriers &&
             distance(problem.pointOf(courier.node), problem.restaurantPoint(stops.front().order)).value <=
                 2 * reach));
}

/// Moves the courier's starting point past the stops that no plan can change.
void settleStops(const Problem& problem, PlanCourier& courier, Authority authority)
{
    if (courier.committed.empty())
        return;
    const auto last = tripsIn(courier.committed, courier.carried).back();
    courier.settled = mayGrow(problem, courier, last, authority) ? last.begin : last.end;
    if (courier.settled == 0) {
        courier.fixed = !problem.settings.divertCouriers || courier.arrivedAt != never ? 1 : 0;
        return;
    }
    const auto& stop = courier.committed[courier.settled - 1];
    courier.node = problem.nodeOf(stop);
    courier.leavesAt = stop.at + problem.halfService(stop);
    courier.arrivedAt = never;
    courier.carried = 0;
}

void listPlaces(Problem& problem)
{
    const auto& snapshot = problem.snapshot;
    problem.places.reserve(snapshot.restaurants.size() + snapshot.orders.size() + snapshot.couriers.size());
    for (const auto& restaurant : snapshot.restaurants) {
        problem.places.push_back(restaurant.place);
        problem.halfPickup.push_back(wholeSecs(restaurant.pickupService) / 2);
    }
    for (const auto& order : snapshot.orders)
        problem.places.push_back(order.dropoff);
    for (const auto& courier : snapshot.couriers)
        problem.places.push_back(courier.place);
    problem.remoteness.resize(problem.places.size());
}

void listOpenOrders(Problem& problem, int threads, Authority authority)
{
    VehicleSet vehicles{};
    std::vector<bool> hasOwnFleet(problem.snapshot.restaurants.size());
    for (const auto& courier : problem.couriers) {
        vehicles[static_cast<std::size_t>(courier.vehicle)] = true;
        if (courier.available && courier.dedicatedTo != nobody)
            hasOwnFleet[courier.dedicatedTo] = true;
    }
    for (Index index = 0; index < problem.orders.size(); ++index) {
        const auto& given = problem.snapshot.orders[index];
        auto& order = problem.orders[index];
        order.reserved = hasOwnFleet[order.restaurant];
        if (!given.courierId && !given.pickedUpAt &&
            (authority == Authority::Dispatcher || (!given.pinned && order.readyAt <= planningHorizon)))
            problem.open.push_back(index);
    }
    std::ranges::stable_sort(problem.open, {}, [&](Index order) { return problem.orders[order].readyAt; });
    inParallel(problem.open.size(), 1024, threads, [&](std::size_t position) {
        const auto index = problem.open[position];
        timeDirectRides(problem, index, vehicles, problem.orders[index]);
    });
}

} // namespace

Problem::Problem(const Snapshot& city, const DispatchSettings& rules, const Tuning& weights, int threads,
                 Authority authority)
    : snapshot(city),
      settings(rules),
      tuning(weights),
      answerTime(wholeSecs(city.answerTime)),
      halfDropoff(wholeSecs(rules.dropoffService) / 2),
      firstDoor(static_cast<Index>(city.restaurants.size()))
{
    listPlaces(*this);
    orders.reserve(city.orders.size());
    for (const auto& order : city.orders)
        orders.push_back(describeOrder(*this, order));
    couriers.resize(city.couriers.size());
    inParallel(couriers.size(), 1024, threads, [&](std::size_t index) {
        couriers[index] = describeCourier(*this, static_cast<Index>(index));
        timeCommittedStops(*this, couriers[index]);
        settleStops(*this, couriers[index], authority);
    });
    listOpenOrders(*this, threads, authority);
}

bool Problem::hasRefused(Index courier, Index order) const
{
    if (!orders[order].refused)
        return false;
    const auto& refusedBy = snapshot.orders[order].refusedBy;
    return std::ranges::find(refusedBy, snapshot.couriers[courier].id) != refusedBy.end();
}

bool Problem::isSilent(Index courier) const
{
    return settings.silentAfter && snapshot.couriers[courier].silence >= *settings.silentAfter;
}

Secs Problem::secsUntil(Time time) const
{
    return wholeSecs(std::chrono::round<Seconds>(time - snapshot.now));
}

Index Problem::indexOf(OrderId id) const
{
    return findById(snapshot.orders, id);
}

Index Problem::indexOf(CourierId id) const
{
    return findById(snapshot.couriers, id);
}

} // namespace tiffin::dispatch
