#pragma once

#include "client/live_view.h"
#include "rewards/board_run.h"
#include "service/cadence.h"

#include <QTimer>

namespace tiffin::service {

/// Keeps the leaderboards up to date on the engine's own connection, in slices between which commands run.
class BoardKeeper {
public:
    BoardKeeper(store::Connection& connection, const LiveView& view, const Clock& clock);

    void note(const Event& event);
    /// Starts what is due, and gives the failure of any slice since the last call. Under a simulated clock it
    /// also finishes it.
    Result<> advance();

private:
    /// False once it is done or has failed.
    bool runSlice();

    store::Connection& m_connection;
    const LiveView& m_view;
    const Clock& m_clock;
    rewards::BoardRun m_run;
    Cadence m_looks;
    bool m_mustLook = true;
    Result<> m_outcome;
    QTimer m_nextSlice;
};

} // namespace tiffin::service
