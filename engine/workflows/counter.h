#pragma once

#include "store/handlers.h"

namespace tiffin::workflows {

void addCounterHandlers(store::Handlers& handlers);
void addBillHandlers(store::Handlers& handlers);

} // namespace tiffin::workflows
