#pragma once

#include "protocol/fleet.h"
#include "store/handlers.h"

namespace tiffin::workflows {

Result<Done> endShift(store::Transaction& tx, const EndShift& command);

/// The open pool and bonuses.
void addSupplyHandlers(store::Handlers& handlers);

} // namespace tiffin::workflows
