#pragma once

#include "dispatch/snapshot.h"
#include "protocol/alerts.h"
#include "protocol/feed.h"

namespace tiffin::service {

struct ReassignmentSearch {
    /// They await pickup, and the most pressing come first.
    std::vector<OrderId> orders;
    /// Whether an order moves only if that saves time, counting the orders that it delays.
    bool mustSave = false;
    /// What was proposed before, which stands unless something is clearly better.
    std::span<const Reassignment> former;
    /// The couriers who may be given more, as rising indexes into the snapshot's.
    std::span<const std::uint32_t> fit;
};

/// Gives each order in turn to its best courier, with the planner's own timing. It looks only at the couriers
/// near the orders, so it costs little more in a large city than in a small one. None if no order can move.
std::optional<Remedy> findReassignments(const dispatch::Snapshot& city, const DispatchSettings& settings,
                                        const Feed& feed, const ReassignmentSearch& search);

} // namespace tiffin::service
