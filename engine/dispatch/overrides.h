#pragma once

#include "dispatch/snapshot.h"
#include "protocol/dispatch.h"

namespace tiffin::dispatch {

/// Works out a dispatcher's override with the planner's own timing and costs. The orders and the courier are
/// in the snapshot, and only a cancellation names an order that is picked up.
Result<OverridePreview> preview(const Snapshot& snapshot, const DispatchSettings& settings,
                                const PreviewOverride& wanted);

std::vector<CourierChoice> rankCouriers(const Snapshot& snapshot, const DispatchSettings& settings,
                                        const std::vector<OrderId>& orderIds,
                                        OverrideKind kind = OverrideKind::Assign);

} // namespace tiffin::dispatch
