#pragma once

#include "reports/scope.h"

namespace tiffin::reports {

/// Seconds within a scope's hours, up to now.
struct PromisedHours {
    std::int64_t promised = 0;
    /// With those before a late check-in.
    std::int64_t paused = 0;
};

/// By the hours that each restaurant had at the time. One that promised none is left out.
std::map<RestaurantId, PromisedHours> promisedHours(store::Transaction& tx, const Scope& scope);

} // namespace tiffin::reports
