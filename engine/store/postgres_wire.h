#pragma once

// For this folder alone.

#include "core/time.h"
#include "store/connection.h"

#include <QSocketNotifier>
#include <libpq-fe.h>

namespace tiffin::store {

struct ClearResult {
    void operator()(PGresult* result) const { PQclear(result); }
};
using PgResult = std::unique_ptr<PGresult, ClearResult>;

/// One socket to PostgreSQL, on which no wait is endless. Once it has thrown Lost, it is of no more use.
class PostgresWire {
public:
    using Listener = std::function<void(std::string_view payload)>;

    PostgresWire(const QString& url, Millis longestSilence);

    /// Whether the server has not hung up, as far as can be told without asking it.
    bool isOpen();
    bool fellSilent() const { return m_fellSilent; }
    void setLongestSilence(Millis longest) { m_longestSilence = longest; }
    /// It hears what other sessions send on any channel that this one listens to.
    void setListener(Listener listener);

    /// These two queue one request each, and `exchange` sends them.
    void prepare(const std::string& name, const std::string& sql);
    void execute(const std::string& name, std::span<const char* const> values);
    /// One round trip, and one result for each request. Those after a failed one were not run.
    std::vector<PgResult> exchange();
    /// The result of the last statement that was run.
    PgResult script(const char* sql);

private:
    void openPipeline();
    PgResult next();
    void await();
    void passOnNotices();
    void require(int succeeded);
    [[noreturn]] void lose(const std::string& cause);

    std::unique_ptr<PGconn, decltype(&PQfinish)> m_link{nullptr, PQfinish};
    std::unique_ptr<QSocketNotifier> m_notifier;
    Listener m_listener;
    Millis m_longestSilence;
    std::size_t m_queued = 0;
    bool m_fellSilent = false;
    /// Why the server said that it hangs up.
    std::string m_farewell;
};

bool succeeded(const PGresult* result);
StoreError errorOf(const PGresult* result);

} // namespace tiffin::store
