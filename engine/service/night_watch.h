#pragma once

#include "service/check.h"
#include "service/engine.h"

#include <atomic>
#include <future>

namespace tiffin::service {

/// Runs the check of a city's records when it is due, if this engine is the first to take it on.
///
/// With a second connection it runs on a thread of its own, at a low priority. Without one it would stop the
/// engine, so it then runs only when an administrator asks. So too under a simulated clock, whose nights pass
/// in moments.
class NightWatch {
public:
    NightWatch(store::Connection& connection, const EngineOptions& options, const Clock& clock)
        : m_connection(connection), m_options(options), m_clock(clock)
    {
    }
    /// Stops a check that is under way, which is then taken on again later.
    ~NightWatch() { m_stopping = true; }

    void advance(Engine& engine);

private:
    bool isWaiting(const NightlyCheck& check, Time now) const;
    void begin(Engine& engine);
    void finish(Engine& engine, const Result<CheckReport>& report);
    QString nextKey();

    store::Connection& m_connection;
    const EngineOptions& m_options;
    const Clock& m_clock;
    Time m_nextTry;
    Time m_startedAt;
    int m_requests = 0;
    std::atomic<bool> m_stopping = false;
    /// Last, since it waits for its thread when it is destroyed.
    std::future<Result<CheckReport>> m_running;
};

} // namespace tiffin::service
