#pragma once

#include "store/handlers.h"

namespace tiffin::rewards {

/// The commands and queries of protocol/points.h.
void addPointHandlers(store::Handlers& handlers);

} // namespace tiffin::rewards
