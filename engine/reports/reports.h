#pragma once

#include "store/handlers.h"

namespace tiffin::reports {

void addReportHandlers(store::Handlers& handlers);

} // namespace tiffin::reports
