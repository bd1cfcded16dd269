#pragma once

#include "store/handlers.h"

namespace tiffin::shards {

/// Answers `EditCity`. A city's name and country are a matter for its whole workspace.
void addCityDetailsHandler(store::Handlers& handlers);

} // namespace tiffin::shards
