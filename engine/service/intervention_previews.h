#pragma once

#include "service/estimator.h"
#include "service/planning.h"
#include "store/handlers.h"

namespace tiffin::service {

/// Adds a dispatcher's interventions, and the queries that say what each would do. The other arguments must
/// outlive the handlers.
void addInterventions(store::Handlers& handlers, const Knowledge& known, const Estimator& estimator,
                      const Planning& planning);

} // namespace tiffin::service
