#pragma once

#include "dispatch/planner.h"
#include "store/transaction.h"

namespace tiffin::service {

/// Keeps what the other engines need of the leader's plan: the outlooks for their estimates, the cells for
/// their maps, the trips that await a dispatcher, and what the next search would start from.
void savePlan(store::Transaction& tx, const dispatch::Plan& plan, std::vector<AssignTrip> proposals,
              const geo::Projection& projection);

/// The saved plan unless it is the one made at `madeAt`, which then becomes its time. Its trips are the
/// proposals.
std::optional<dispatch::Plan> loadPlan(store::Transaction& tx, Time& madeAt,
                                       const geo::Projection& projection);

} // namespace tiffin::service
