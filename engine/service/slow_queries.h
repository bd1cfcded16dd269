#pragma once

#include "store/handlers.h"

#include <QThreadPool>

#include <mutex>

namespace tiffin::service {

/// Answers the queries that have the `slow` trait on read connections and threads of their own. It knows only
/// the handlers that need nothing but the store. It belongs to the engine's thread, where replies arrive.
class SlowQueries {
public:
    using Opener = std::function<Result<std::unique_ptr<store::Connection>>()>;

    /// With no opener it takes no query.
    explicit SlowQueries(Opener open);
    /// Stops each running query at its next statement. None gets a reply.
    ~SlowQueries();

    bool takes(const Request& request) const;
    void ask(Request query, ReplyHandler done, const City& city, Time now);

private:
    AnyReply answer(const Request& query, const City& city, Time now);
    Result<std::unique_ptr<store::Connection>> borrow();

    Opener m_open;
    store::Handlers m_handlers;
    std::map<std::int64_t, ReplyHandler> m_unanswered;
    std::int64_t m_asked = 0;
    std::atomic<bool> m_stopping = false;
    std::mutex m_idleMutex;
    std::vector<std::unique_ptr<store::Connection>> m_idle;
    QThreadPool m_threads;
};

} // namespace tiffin::service
