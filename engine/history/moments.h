#pragma once

#include "client/live_view.h"
#include "protocol/rewind.h"
#include "store/transaction.h"

namespace tiffin::history {

Result<Moment> getMoment(store::Transaction& tx, const GetMoment& query);
/// The live rows as they were, or as they first were for a time before the record begins.
Result<LiveView> viewAt(store::Transaction& tx, Time at);

} // namespace tiffin::history
