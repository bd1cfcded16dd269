#pragma once

#include "client/live_view.h"

namespace tiffin::test {

/// What the engine must do by itself when it is given its turn: fire the timers that are due, and escalate
/// the orders that nobody takes.
class Deadlines {
public:
    /// Before the turn.
    void note(const LiveView& view, Time now);
    /// After it. `passed` is how far the clock has gone since the turn before.
    void check(const LiveView& view, Millis passed, bool planned, bool storeFailed);

private:
    std::vector<TimerId> m_due;
    /// The engine may fire these now or at its next turn.
    std::vector<TimerId> m_barelyDue;
    std::vector<OrderId> m_overdue;
    /// A timer that the database failed waits for the sweep.
    std::map<TimerId, Millis> m_grace;
};

} // namespace tiffin::test
