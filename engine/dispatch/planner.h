#pragma once

#include "dispatch/notice.h"
#include "dispatch/snapshot.h"
#include "protocol/dispatch.h"

#include <functional>

namespace tiffin::dispatch {

struct Tuning;

/// What the plan holds for an order that has no courier yet.
struct Outlook {
    OrderId orderId;
    CourierId courierId;
    Time pickupAt;
    Time arrivalAt;
};

/// One courier's trips that are planned and not yet committed, each as its orders in drop-off sequence. A
/// committed trip that is to grow is listed whole.
struct LaterTrips {
    CourierId courierId;
    std::vector<std::vector<OrderId>> trips;
};

/// A part of the map that was searched on its own.
struct PlanCell {
    /// Where its couriers and its unplaced orders are.
    std::vector<geo::Point> members;
    int couriers = 0;
    int orders = 0;
};

struct Plan {
    /// The trips whose couriers must leave now: at most one for each courier.
    std::vector<AssignTrip> trips;
    std::vector<SuggestWaiting> suggestions;
    /// In order of id. An order for which no courier was found has none.
    std::vector<Outlook> outlooks;
    /// Where the next tick's search starts from.
    std::vector<LaterTrips> later;
    Notice notice;
    /// For the map. Only the genetic policy has them.
    std::vector<PlanCell> cells;
};

struct PlanOptions {
    std::uint64_t seed = 0;
    /// The plan is the same for any number.
    int threads = 1;
    /// Asked now and then during the search, from any of its threads. Once it says yes, the best plan so far
    /// is returned. Empty under a simulated clock, where only steps bound the search.
    std::function<bool()> outOfTime;
    /// Other weights than the built-in ones, for measuring what each is worth.
    const Tuning* tuning = nullptr;
};

/// A pure function: the same arguments give the same plan.
Plan plan(const Snapshot& snapshot, const DispatchSettings& settings, const Plan& previous,
          const PlanOptions& options);

} // namespace tiffin::dispatch
