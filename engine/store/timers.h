#pragma once

#include "store/transaction.h"

namespace tiffin::store {

/// A subject has at most one timer of each kind.
void setTimer(Transaction& tx, TimerKind kind, std::int64_t subject, Time dueAt);
void cancelTimer(Transaction& tx, TimerKind kind, std::int64_t subject);

} // namespace tiffin::store
