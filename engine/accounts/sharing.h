#pragma once

#include "protocol/sharing.h"
#include "store/handlers.h"

namespace tiffin::accounts {

void addSharingHandlers(store::Handlers& handlers);
Sharing sharingOf(store::Transaction& tx);

} // namespace tiffin::accounts
