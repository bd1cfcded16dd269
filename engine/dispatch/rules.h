#pragma once

#include "dispatch/problem.h"

#include <QFlags>

namespace tiffin::dispatch {

/// A rule that a route's planned stops break. Only `Capacity` binds a dispatcher.
enum class Breach : unsigned {
    Capacity = 1U << 0U,
    Reach = 1U << 1U,
    Delay = 1U << 2U,
    Detour = 1U << 3U,
    ShiftEnd = 1U << 4U,
    Dedicated = 1U << 5U,
    Refused = 1U << 6U,
    /// The plan looks only so many orders ahead for one courier.
    TooLong = 1U << 7U,
};
using Breaches = QFlags<Breach>;

inline constexpr Breaches batchBreaches = Breaches(Breach::Reach) | Breach::Delay | Breach::Detour;
inline constexpr Breaches personalBreaches =
    Breaches(Breach::ShiftEnd) | Breach::Dedicated | Breach::Refused | Breach::TooLong;
inline constexpr int mostPlannedOrders = 8;

/// What forbids this courier this order on any route.
Breaches breachesOf(const Problem& problem, Index courier, Index order);
/// What a timed drop-off breaks, if it is part of a batch.
Breaches breachesOf(const Problem& problem, const PlanStop& dropoff);
/// What a timed route breaks. Trips that are wholly committed are not judged again.
Breaches breachesOf(const Problem& problem, Index courier, const Stops& stops);

} // namespace tiffin::dispatch
