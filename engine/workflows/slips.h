#pragma once

#include "store/handlers.h"

namespace tiffin::workflows {

void addPrintingHandlers(store::Handlers& handlers);

} // namespace tiffin::workflows
