#pragma once

#include "protocol/rewind.h"

namespace tiffin::history {

/// What splits an order's time, besides what its story holds already.
struct Waypoints {
    /// The restaurant's first word, before any push-back.
    std::optional<Time> promisedReadyAt;
    /// When its courier made their last stop for another order before its pickup, and before its door.
    std::optional<Time> freeAt;
    std::optional<Time> lastOtherStopAt;
    std::optional<Time> atDoorAt;
    /// From the pickup to the door, as it was planned when the courier got the order.
    std::optional<Seconds> plannedRide;
};

/// The spell of the courier who has the order, or had it at its end. Null if none accepted it.
const AssignmentSpell* lastingSpellOf(const OrderStory& story);
/// The one who fetched it, which after a hand-over is another.
const AssignmentSpell* fetchingSpellOf(const OrderStory& story);

/// Gives the story its legs and its cause.
void splitIntoLegs(OrderStory& story, const Waypoints& waypoints, const DispatchSettings& settings);

} // namespace tiffin::history
