#pragma once

#include "store/handlers.h"

namespace tiffin::workflows {

/// The daily upkeep's part: it leaves the check to an engine, since that takes too long for a command.
void makeCheckDue(store::Transaction& tx, bool asked = false);
/// The commands and the query of protocol/nightly_check.h.
void addCheckHandlers(store::Handlers& handlers);

} // namespace tiffin::workflows
