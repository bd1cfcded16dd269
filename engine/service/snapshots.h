#pragma once

#include "dispatch/snapshot.h"
#include "service/kitchen_watch.h"
#include "service/lessons.h"

namespace tiffin::service {

/// All that an engine knows beyond its tables.
struct Knowledge {
    const LiveCity& city;
    const KitchenWatch& kitchens;
    const Lessons& lessons;
};

/// A courier whom a dispatcher has named, and where to suppose that they are if nobody knows.
struct NamedCourier {
    CourierId id;
    geo::Place fallback;
};

/// When a courier can have the order: once it is ready, but not long before its set time if it was put off or
/// cooked early.
Time dueOutAt(const Order& order, Time readyAt, const CitySettings& settings, Time now);

/// The planner's picture of the city. A named courier is in it even if off shift.
dispatch::Snapshot takeSnapshot(const Knowledge& known, Time now, std::optional<NamedCourier> named = {});

} // namespace tiffin::service
