#pragma once

#include "protocol/roster.h"
#include "service/snapshots.h"

namespace tiffin::service {

/// Of every courier and restaurant, as the planner sees them now.
FleetProfiles profilesOf(const Knowledge& known, Time now);

} // namespace tiffin::service
