#pragma once

#include "geo/plane_travel.h"
#include "service/engine.h"
#include "tests/engine/expect.h"

#include <QUuid>

namespace tiffin::test {

/// A server's engine for a city of the town's database. It has a clock of its own, and stands still between
/// calls as a paused process would. The town's own engine plans nothing as long as it is not advanced.
class Server {
public:
    Server(Town& town, const QString& name, const QString& location = {}, CityId city = {1})
        : m_town(town), m_clock(town.now() + 1s)
    {
        auto connection =
            store::open(location.isEmpty() ? town.database().location() : location, store::IfMissing::Refuse);
        m_engine = std::move(
            service::Engine::start(std::move(connection.value()), city, m_clock,
                                   std::make_unique<geo::PlaneTravel>(geo::Projection(town.locationOf({}))),
                                   {.name = name, .server = name})
                .value());
        beat(0s);
    }

    service::Engine& engine() { return *m_engine; }
    const LiveView& view() const { return m_engine->view(); }
    bool leads() const { return m_engine->leads(); }

    /// By default long enough for it to look at the lease again. It hears of the town's couriers.
    void beat(Millis span = 2500ms)
    {
        m_clock.advance(span);
        m_engine->follow();
        for (auto fix : m_town.feed().positions) {
            fix.takenAt = m_clock.now();
            m_engine->report({&fix, 1});
        }
        m_engine->advance();
    }

    /// The same with no word from any courier.
    void beatUnheard(Millis span)
    {
        m_clock.advance(span);
        m_engine->advance();
    }

    template <Message M>
    Result<typename M::Reply> send(Actor actor, M message)
    {
        AnyReply reply;
        m_engine->submit(Request::of(std::move(actor), std::move(message), QUuid::createUuid().toString()),
                         [&](AnyReply given) { reply = std::move(given); });
        m_engine->drain();
        return replyTo<M>(std::move(reply));
    }

private:
    Town& m_town;
    SimulatedClock m_clock;
    std::unique_ptr<service::Engine> m_engine;
};

/// As if a term had passed on the database's clock without a word from this server.
inline void lapse(const Town& town, const QString& server)
{
    connectTo(town)->run("UPDATE city_engines SET alive_until = since WHERE server = ?",
                         store::Values{server.toUtf8()});
}

/// As if all had attended for a minute.
inline void settleIn(const Town& town)
{
    connectTo(town)->run("UPDATE city_engines SET since = since - 60000");
}

} // namespace tiffin::test

#define NEED_POSTGRES()                                                                                      \
    do {                                                                                                     \
        if (!tiffin::test::TestDatabase::isPostgres())                                                       \
            QSKIP("Only PostgreSQL has several servers.");                                                   \
    } while (false)
