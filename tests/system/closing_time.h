#pragma once

#include "client/live_view.h"
#include "protocol/feed.h"

namespace tiffin::test {

/// In a city that has been left alone for hours, each order that is late and has not ended must be escalated
/// or in front of a dispatcher.
void checkNothingIsForgotten(const LiveView& view, const Feed& feed);

/// The next thing that staff who close for the night would do, whatever state the city is in. It must be
/// accepted. None once every order and visit has ended, and every screen is clear.
std::optional<Request> nextChore(const LiveView& view);

} // namespace tiffin::test
