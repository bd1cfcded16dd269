#pragma once

#include "dispatch/planner.h"
#include "protocol/cooking.h"
#include "protocol/feed.h"
#include "service/snapshots.h"

namespace tiffin::service {

/// The deliveries whose tickets should start to wait, wait for another time, or wait no more, so that their
/// food is ready shortly before its courier can take it.
std::vector<PaceOrder> paceKitchens(const Knowledge& known, std::span<const dispatch::Outlook> outlooks,
                                    const IdMap<OrderId, Estimate>& estimates, Time now);

} // namespace tiffin::service
