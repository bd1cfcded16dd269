#include "service/slow_queries.h"

#include "service/door.h"
#include "service/features.h"
#include "service/watched_connection.h"

#include <QCoreApplication>

namespace tiffin::service {
namespace {

struct SlowQueryText {
    Q_DECLARE_TR_FUNCTIONS(SlowQueries)
};

/// A nightly check and a long report still leave one for a jump of the rewind.
constexpr int readers = 3;
constexpr std::size_t mostUnanswered = 200;

} // namespace

SlowQueries::SlowQueries(Opener open) : m_open(std::move(open))
{
    if (m_open)
        addStoredFeatures(m_handlers);
    m_threads.setMaxThreadCount(readers);
    m_threads.setObjectName("reader");
}

SlowQueries::~SlowQueries()
{
    m_stopping = true;
    m_threads.clear();
    m_threads.waitForDone();
}

bool SlowQueries::takes(const Request& request) const
{
    const auto& info = request.type->info;
    return info.traits.slow && info.isQuery() && m_handlers.find(*request.type);
}

void SlowQueries::ask(Request query, ReplyHandler done, const City& city, Time now)
{
    if (!done)
        return;
    if (m_unanswered.size() >= mostUnanswered)
        return done(Error{ErrorCode::RateLimited,
                          SlowQueryText::tr("Too many long queries are waiting. Try again in a moment.")});
    // The reply's handler may hold what belongs to this thread, so only its number travels.
    const auto number = ++m_asked;
    m_unanswered.emplace(number, std::move(done));
    m_threads.start([this, number, query = std::move(query), city, now] {
        auto deliver = [this, number, reply = answer(query, city, now)]() mutable {
            m_unanswered.extract(number).mapped()(std::move(reply));
        };
        QMetaObject::invokeMethod(&m_threads, std::move(deliver), Qt::QueuedConnection);
    });
}

AnyReply SlowQueries::answer(const Request& query, const City& city, Time now)
{
    auto connection = borrow();
    TIFFIN_TRY(connection);
    auto reply = Door(**connection, m_handlers).ask(query, city, now);
    if (reply || !isStoreFailure(reply.error().code)) {
        const std::scoped_lock lock(m_idleMutex);
        m_idle.push_back(std::move(*connection));
    }
    return reply;
}

Result<std::unique_ptr<store::Connection>> SlowQueries::borrow()
{
    if (const std::scoped_lock lock(m_idleMutex); !m_idle.empty()) {
        auto connection = std::move(m_idle.back());
        m_idle.pop_back();
        return connection;
    }
    auto opened = m_open();
    TIFFIN_TRY(opened);
    return std::unique_ptr<store::Connection>(
        std::make_unique<WatchedConnection>(std::move(*opened), [this](auto, auto) {
            if (m_stopping)
                throw store::StoreError(store::StoreError::Cause::Other, "the engine is stopping");
        }));
}

} // namespace tiffin::service
