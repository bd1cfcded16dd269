#pragma once

#include "protocol/feed.h"
#include "store/handlers.h"

namespace tiffin::service {

/// The handlers of protocol/integration.h and of the public events. The feed must outlive them.
void addIntegrationHandlers(store::Handlers& handlers, const Feed& feed);

} // namespace tiffin::service
