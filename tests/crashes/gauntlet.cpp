#include "tests/crashes/gauntlet.h"

#include "geo/plane_travel.h"
#include "net/live/wire.h"
#include "service/engine.h"
#include "service/watched_connection.h"
#include "tests/crashes/faulty_disk.h"
#include "tests/engine/expect.h"

namespace tiffin::test {
namespace {

/// The live view with its timers, and the feed.
QByteArrayList memoryOf(const service::Engine& engine)
{
    QByteArrayList rows{QByteArray::number(engine.view().sequence())};
    for (const auto& row : engine.view().snapshot().rows)
        rows += net::wire::encode(row);
    std::ranges::sort(rows);
    return rows << net::wire::encode(net::wire::wholeOf(engine.feed()));
}

/// One command, on an engine of its own whose connection fails when it is told to.
class Attempts {
public:
    Attempts(const Town& town, Time time, Request request) : m_clock(time), m_request(std::move(request))
    {
        auto connection = connectTo(town);
        m_connection = connection.get();
        m_connection->run(
            "SELECT 'SELECT ' || group_concat('quote(\"' || c.name || '\")', ' || ') || ' FROM ' || t.name "
            "FROM sqlite_master t, pragma_table_info(t.name) c "
            "WHERE t.type = 'table' AND t.rootpage > 0 GROUP BY t.name",
            {}, [&](const store::Cursor& row) { m_tableReads.emplace_back(row.text(0)); });
        auto watched = std::make_unique<service::WatchedConnection>(
            std::move(connection), [this](std::string_view sql, auto) { watch(sql); });
        m_engine = service::Engine::start(std::move(watched), town.view().city().id, m_clock,
                                          std::make_unique<geo::PlaneTravel>(geo::Projection({18.52, 73.85})),
                                          {.savesLearning = false})
                       .value();
        const auto& positions = town.feed().positions;
        m_engine->report(std::vector(positions.begin(), positions.end()));
        QObject::connect(m_engine.get(), &service::Engine::eventApplied, [this] { ++m_events; });
        m_before = state();
    }

    /// Up to and with the commit. Returns how many there are.
    int failEachStatement()
    {
        int nth = 0;
        while (m_failedSql != "COMMIT") {
            m_countdown = ++nth;
            expectFailure(send(), "statement " + std::to_string(nth) + " (" + m_failedSql + ')');
        }
        return nth;
    }

    /// Returns how many there are, and the reply of the first attempt that none of them failed.
    std::pair<int, AnyReply> failEachWrite()
    {
        for (int nth = 1;; ++nth) {
            FaultyDisk::failAt(nth);
            auto reply = send();
            const bool failed = FaultyDisk::hasFailed();
            FaultyDisk::failAt(0);
            // An erasure goes on to empty the log after its commit, and tries that again later if it fails.
            if (!failed || (reply && m_request.type == &messageType<EraseCustomer>()))
                return {nth - 1, std::move(reply)};
            expectFailure(reply, "write " + std::to_string(nth));
        }
    }

    void expectDoneOnce(const AnyReply& reply)
    {
        expect(reply.has_value(), "was refused: " + refusalOf(reply).toStdString());
        expect(m_wrote, "wrote nothing but its key, so its story does not try it");
        const auto done = state();
        expect(done != m_before && m_events <= 1, "did not act exactly once");
        const auto again = send();
        const auto& type = *m_request.type;
        expect(type.info.traits.secret ? !again
                                       : again && type.reply.encode(*again) == type.reply.encode(*reply),
               "got another answer when it was repeated");
        expect(state() == done, "acted again when it was repeated");
    }

private:
    using State = std::tuple<std::size_t, QByteArrayList, int>;

    void watch(std::string_view sql)
    {
        const bool writes =
            sql.starts_with("INSERT") || sql.starts_with("UPDATE") || sql.starts_with("DELETE");
        m_wrote = m_wrote || (writes && !sql.starts_with("INSERT INTO requests"));
        if (std::exchange(m_countdown, std::max(m_countdown - 1, 0)) != 1)
            return;
        m_failedSql = sql;
        throw store::StoreError(store::StoreError::Cause::Other, "disk I/O error");
    }

    /// Through the engine's own connection, which would also show what it had failed to take back.
    State state() const
    {
        std::size_t digest = 0;
        const auto read = store::transact(*m_connection, store::Access::Read, [&] {
            for (const auto& sql : m_tableReads) {
                m_connection->run(sql, {}, [&](const store::Cursor& row) {
                    digest = qHashMulti(digest, QByteArrayView(row.text(0)));
                });
            }
        });
        expect(read.has_value(), "left the database unreadable");
        return {digest, memoryOf(*m_engine), m_events};
    }

    AnyReply send()
    {
        AnyReply reply;
        m_engine->submit(m_request, [&](AnyReply given) { reply = std::move(given); });
        m_engine->drain();
        return reply;
    }

    void expectFailure(const AnyReply& reply, const std::string& where) const
    {
        expect(refusalOf(reply) == "The database failed: disk I/O error." &&
                   reply.error().code == ErrorCode::StoreFailed,
               "answered the failure of " + where + " with: " + refusalOf(reply).toStdString());
        expect(state() == m_before, "left a trace after the failure of " + where);
    }

    void expect(bool holds, const std::string& otherwise) const
    {
        if (!holds)
            throw std::runtime_error(std::string(m_request.type->info.name) + ' ' + otherwise);
    }

    SimulatedClock m_clock;
    Request m_request;
    store::Connection* m_connection = nullptr;
    std::vector<std::string> m_tableReads;
    int m_countdown = 0;
    std::string m_failedSql;
    bool m_wrote = false;
    int m_events = 0;
    State m_before;
    std::unique_ptr<service::Engine> m_engine;
};

} // namespace

AnyReply Gauntlet::runAt(Time time, Request request)
{
    request.id = "gauntlet-" + QString::number(++m_runs);
    m_tally.commands.insert(request.type->info.name);
    Attempts attempts(*this, time, std::move(request));
    m_tally.statements += attempts.failEachStatement();
    auto [writes, reply] = attempts.failEachWrite();
    m_tally.writes += writes;
    attempts.expectDoneOnce(reply);
    // A refusal, here for want of a key, makes the town's own engine follow the log and do nothing else.
    engine().submit(Request::of(Actor::system(), FireTimer{}), {});
    settle();
    return std::move(reply);
}

void Gauntlet::fire(TimerKind kind)
{
    std::optional<Timer> found;
    for (const auto& timer : view().rows<Timer>()) {
        if (timer.kind == kind && (!found || found->id < timer.id))
            found = timer;
    }
    if (!found)
        throw std::runtime_error("No timer is set for " + nameOf(kind));
    m_tally.timers.insert(kind);
    runAt(found->dueAt, Request::of(Actor::system(), FireTimer{found->id})).value();
}

} // namespace tiffin::test
