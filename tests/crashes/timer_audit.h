#pragma once

#include "protocol/timers.h"
#include "tests/cluster/audit.h"

namespace tiffin::store {
class Transaction;
}

namespace tiffin::test {

/// Of what was set before a kill and ended after it.
struct Survivors {
    std::map<TimerKind, int> fired;
    int offersAnswered = 0;
};

/// Follows a city's timers through its log. Each ends at most once, and one that fires does so no sooner than
/// it is due, and does its work.
void auditTimers(store::Transaction& tx, const std::set<Time>& kills, Survivors& survivors,
                 Findings& findings);

} // namespace tiffin::test
