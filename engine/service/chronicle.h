#pragma once

#include "history/checkpoints.h"
#include "history/trails.h"
#include "service/cadence.h"

namespace tiffin::service {

class AlertWatch;

/// Keeps what rewinding needs beside the log: checkpoints, and frames of the trails.
class Chronicle {
public:
    Chronicle(const LiveView& view, const Feed& feed, AlertWatch& alerts, Time now)
        : m_view(view), m_feed(feed), m_alerts(alerts), m_frames(now)
    {
    }

    void note(const Event& event) { m_checkpoints.note(event); }
    /// Writes whatever is due, in a transaction of its own.
    Result<> keep(store::Connection& connection, Time now);

private:
    TrailFrame frameAt(Time now);

    const LiveView& m_view;
    const Feed& m_feed;
    AlertWatch& m_alerts;
    history::Checkpointer m_checkpoints;
    history::TrailThinner m_trails;
    Cadence m_frames;
    /// After a failure it leaves the database alone until the next frame.
    bool m_failed = false;
};

} // namespace tiffin::service
