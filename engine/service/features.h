#pragma once

#include "store/handlers.h"

namespace tiffin::service {

/// Adds the commands and queries that need only the store, and none of an engine's memory.
void addStoredFeatures(store::Handlers& handlers);

} // namespace tiffin::service
