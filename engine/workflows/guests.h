#pragma once

#include "store/handlers.h"

namespace tiffin::workflows {

void addGuestHandlers(store::Handlers& handlers);

} // namespace tiffin::workflows
