#pragma once

#include "dispatch/timing.h"

namespace tiffin::dispatch {

/// A route's cost in minutes, by CostKind. Only the difference between two routes of one courier has meaning.
struct Cost {
    double waiting = 0;
    double cooling = 0;
    double courierTime = 0;
    double distance = 0;
    double profile = 0;
    double coverage = 0;
    double fairness = 0;

    double total() const
    {
        return waiting + cooling + courierTime + distance + profile + coverage + fairness;
    }
};

/// The one cost of a timed route, for every policy and preview.
Cost costOf(const Problem& problem, Index courier, const Stops& stops, const Timing& timing);

/// What it costs that this courier, of all couriers, takes the order: the part of `Cost::profile` that does
/// not depend on the route.
double misfit(const Problem& problem, Index courier, Index order);

/// The cost of leaving an order out of the plan. It is far above that of any way to deliver it.
inline double costOfLeaving(const PlanOrder& order)
{
    return order.urgency * (10'000 - std::min(order.readyAt, 0) / 30.0);
}

} // namespace tiffin::dispatch
