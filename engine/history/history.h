#pragma once

#include "store/handlers.h"

namespace tiffin::history {

void addHandlers(store::Handlers& handlers);

} // namespace tiffin::history
