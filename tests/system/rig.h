#pragma once

#include "client/live_view.h"
#include "core/random.h"
#include "geo/plane.h"
#include "protocol/feed.h"
#include "tests/support/test_database.h"
#include "tests/system/failing_store.h"

namespace tiffin::service {
class Engine;
}

namespace tiffin::store {
class Transaction;
}

namespace tiffin::test {

/// What is under test: the real engine of one empty city, on a real database that can be made to fail, and a
/// clock that can be wound either way. The city's country, and the day, come from the seed.
class Rig {
public:
    explicit Rig(Random random);
    ~Rig();

    Time now() const { return m_clock.now(); }
    const geo::Projection& projection() const { return m_projection; }
    FailingStore& store() { return m_store; }
    const LiveView& view() const;
    const Feed& feed() const;
    std::vector<const MessageType*> messageTypes() const;

    /// Commands that are sent together share a commit.
    std::vector<AnyReply> send(std::span<const Request> requests);
    /// A query. Its refusal is an answer too, but a failure of the database is a broken promise.
    AnyReply ask(const Request& query);
    void read(const std::function<void(store::Transaction&)>& work);
    void wind(Millis span) { m_clock.advance(span); }
    /// Lets the engine do what is due, and tells whether it planned.
    bool advance(std::span<const Fix> fixes = {});
    void stop();
    void start();

    /// Those that the engine has published since the last call.
    std::vector<Event> takeEvents() { return std::exchange(m_events, {}); }
    /// The first failure of the database that the engine has told of since the last call, and that was not
    /// planned.
    std::optional<Error> takeFailure() { return std::exchange(m_failure, {}); }

private:
    TestDatabase m_database;
    SimulatedClock m_clock{{}};
    geo::Projection m_projection;
    FailingStore m_store;
    CityId m_city;
    std::uint64_t m_seed;
    int m_starts = 0;
    bool m_ticked = false;
    std::vector<Event> m_events;
    std::optional<Error> m_failure;
    std::unique_ptr<service::Engine> m_engine;
};

} // namespace tiffin::test
