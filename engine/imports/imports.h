#pragma once

#include "store/handlers.h"

/// Tables in and out. A row is written by the same functions as an entry made by hand.
namespace tiffin::imports {

void addImportHandlers(store::Handlers& handlers);

} // namespace tiffin::imports
