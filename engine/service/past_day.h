#pragma once

#include "protocol/what_if.h"
#include "store/handlers.h"

namespace tiffin::service {

/// The queries of protocol/what_if.h.
void addPastDayQueries(store::Handlers& handlers);

Result<PastDay> getPastDay(store::Transaction& tx, const GetPastDay& query);
Result<Paged<DayOnRecord>> listPastDays(store::Transaction& tx, const ListPastDays& query);
/// The same for the orders that were to start in any span of time. With none, it has only its city.
PastDay readPastSpan(store::Transaction& tx, Time from, Time until);

} // namespace tiffin::service
