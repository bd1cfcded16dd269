#pragma once

#include "client/client.h"

namespace tiffin {

/// Whether an order wanted now waits for a courier while nobody is on shift.
bool waitsForAShift(const Order& order, const LiveView& view);

/// When a live order should be at its door. None while it is on hold or waits for a shift, since its estimate
/// then supposes a courier whom nobody will send.
std::optional<Time> expectedArrival(OrderId id, const Client& client);

} // namespace tiffin
