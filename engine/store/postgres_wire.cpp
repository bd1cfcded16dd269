#include "store/postgres_wire.h"

#include <poll.h>

namespace tiffin::store {
namespace {

std::string_view fieldOf(const PGresult* result, int field)
{
    const char* text = PQresultErrorField(result, field);
    return text ? text : "";
}

/// libpq's own errors have no state, and are all of the connection.
bool endsSession(const PGresult* result)
{
    const auto severity = fieldOf(result, PG_DIAG_SEVERITY_NONLOCALIZED);
    return severity == "FATAL" || severity == "PANIC" ||
           (PQresultStatus(result) == PGRES_FATAL_ERROR && fieldOf(result, PG_DIAG_SQLSTATE).empty());
}

} // namespace

bool succeeded(const PGresult* result)
{
    const auto status = PQresultStatus(result);
    return status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK;
}

StoreError errorOf(const PGresult* result)
{
    constexpr std::string_view lockTimedOut = "55P03";
    constexpr std::string_view diskFull = "53100";
    const auto state = fieldOf(result, PG_DIAG_SQLSTATE);
    auto cause = StoreError::Cause::Other;
    if (state.starts_with("23"))
        cause = StoreError::Cause::Constraint;
    else if (state.starts_with("40") || state == lockTimedOut)
        cause = StoreError::Cause::Contention;
    else if (state == diskFull)
        cause = StoreError::Cause::Full;
    // The primary message alone: the detail may quote a customer's row.
    const auto message = fieldOf(result, PG_DIAG_MESSAGE_PRIMARY);
    return {cause, message.empty() ? PQresultErrorMessage(result) : std::string(message)};
}

PostgresWire::PostgresWire(const QString& url, Millis longestSilence) : m_longestSilence(longestSilence)
{
    const auto address = url.toUtf8();
    // The URL overrides those before it.
    const std::array keys{"connect_timeout",  "keepalives_idle",  "keepalives_interval",
                          "keepalives_count", "tcp_user_timeout", "fallback_application_name",
                          "dbname",           "client_encoding",  static_cast<const char*>(nullptr)};
    const std::array values{"5",
                            "5",
                            "2",
                            "5",
                            "15000",
                            "tiffin",
                            address.constData(),
                            "UTF8",
                            static_cast<const char*>(nullptr)};
    m_link.reset(PQconnectdbParams(keys.data(), values.data(), 1));
    require(PQstatus(m_link.get()) == CONNECTION_OK ? 1 : 0);
    PQsetnonblocking(m_link.get(), 1);
    const auto noteFarewell = [](void* farewell, const PGresult* notice) {
        if (fieldOf(notice, PG_DIAG_SEVERITY_NONLOCALIZED) == "FATAL")
            *static_cast<std::string*>(farewell) = fieldOf(notice, PG_DIAG_MESSAGE_PRIMARY);
    };
    PQsetNoticeReceiver(m_link.get(), noteFarewell, &m_farewell);
}

bool PostgresWire::isOpen()
{
    if (m_link && PQconsumeInput(m_link.get()) == 1) {
        passOnNotices();
        if (m_farewell.empty())
            return true;
    }
    if (m_notifier)
        m_notifier->setEnabled(false);
    return false;
}

void PostgresWire::setListener(Listener listener)
{
    m_listener = std::move(listener);
    m_notifier = std::make_unique<QSocketNotifier>(PQsocket(m_link.get()), QSocketNotifier::Read);
    QObject::connect(m_notifier.get(), &QSocketNotifier::activated, m_notifier.get(), [this] { isOpen(); });
}

void PostgresWire::openPipeline()
{
    if (m_queued++ == 0)
        require(PQenterPipelineMode(m_link.get()));
}

void PostgresWire::prepare(const std::string& name, const std::string& sql)
{
    openPipeline();
    require(PQsendPrepare(m_link.get(), name.c_str(), sql.c_str(), 0, nullptr));
}

void PostgresWire::execute(const std::string& name, std::span<const char* const> values)
{
    openPipeline();
    require(PQsendQueryPrepared(m_link.get(), name.c_str(), static_cast<int>(values.size()), values.data(),
                                nullptr, nullptr, 0));
}

std::vector<PgResult> PostgresWire::exchange()
{
    require(PQpipelineSync(m_link.get()));
    std::vector<PgResult> results(std::exchange(m_queued, 0));
    for (auto& result : results) {
        result = next();
        require(result && !next() ? 1 : 0);
    }
    require(PQresultStatus(next().get()) == PGRES_PIPELINE_SYNC ? 1 : 0);
    require(PQexitPipelineMode(m_link.get()));
    passOnNotices();
    return results;
}

PgResult PostgresWire::script(const char* sql)
{
    require(PQsendQuery(m_link.get(), sql));
    PgResult last;
    while (auto result = next())
        last = std::move(result);
    passOnNotices();
    return last;
}

PgResult PostgresWire::next()
{
    while (PQisBusy(m_link.get()) == 1)
        await();
    PgResult result(PQgetResult(m_link.get()));
    if (result && endsSession(result.get()))
        lose(errorOf(result.get()).what());
    return result;
}

void PostgresWire::await()
{
    const int unsent = PQflush(m_link.get());
    require(unsent >= 0 ? 1 : 0);
    // Sending may have read the whole answer already.
    if (PQisBusy(m_link.get()) == 0)
        return;
    pollfd socket{PQsocket(m_link.get()), static_cast<short>(unsent == 1 ? POLLIN | POLLOUT : POLLIN), 0};
    if (poll(&socket, 1, static_cast<int>(m_longestSilence.count())) == 0) {
        m_fellSilent = true;
        lose("the server has been silent for " + std::to_string(m_longestSilence.count()) + " ms");
    }
    require(PQconsumeInput(m_link.get()));
}

void PostgresWire::passOnNotices()
{
    using Notice = std::unique_ptr<PGnotify, decltype(&PQfreemem)>;
    while (const Notice notice{PQnotifies(m_link.get()), PQfreemem}) {
        if (m_listener && notice->be_pid != PQbackendPID(m_link.get()))
            m_listener(notice->extra);
    }
}

void PostgresWire::require(int succeeded)
{
    if (succeeded == 0)
        lose(m_farewell.empty() ? PQerrorMessage(m_link.get()) : m_farewell);
}

void PostgresWire::lose(const std::string& cause)
{
    m_notifier.reset();
    m_link.reset();
    throw StoreError(StoreError::Cause::Lost, cause);
}

} // namespace tiffin::store
