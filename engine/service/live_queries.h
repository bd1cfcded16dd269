#pragma once

#include "service/estimator.h"
#include "service/snapshots.h"
#include "store/handlers.h"

namespace tiffin::service {

/// Adds the queries that are answered from memory: previews of overrides, and paths.
void addLiveQueries(store::Handlers& handlers, const Knowledge& known, const Estimator& estimator);

} // namespace tiffin::service
