#pragma once

#include "scenarios/simulated_day.h"
#include "tests/support/test_database.h"

namespace tiffin::test {

/// The value of a step that must succeed: a refusal throws, which fails the test.
template <class T>
T granted(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// A world on the real engine, with a note of all that has happened in it.
class WatchedDay {
public:
    /// The world must outlive it.
    explicit WatchedDay(simulation::World& world, scenarios::DayOptions options = {});

    scenarios::SimulatedDay& day() { return *m_day; }
    const LiveView& view() const { return m_day->client().view(); }
    Time now() const { return m_day->now(); }

    void advance(Millis span) { granted(m_day->runUntil(now() + span)); }
    scenarios::DaySummary finish();
    /// Steps on until a live order fits, for an hour at most.
    Order awaitOrder(const std::function<bool(const Order&)>& fits);

    /// Sends a command as somebody at a console would, and lets the people react.
    template <Message M>
    Result<typename M::Reply> send(Actor actor, M message)
    {
        std::optional<Result<typename M::Reply>> reply;
        m_day->client().send(std::move(actor), std::move(message), &m_context,
                             [&reply](Result<typename M::Reply> given) { reply.emplace(std::move(given)); });
        m_day->settle();
        return std::move(reply.value());
    }

    /// The last value of every order and offer, live or not.
    IdMap<OrderId, Order> orders;
    IdMap<OfferId, Offer> offers;
    std::vector<Event> events;

private:
    TestDatabase m_database;
    std::unique_ptr<scenarios::SimulatedDay> m_day;
    QObject m_context;
};

} // namespace tiffin::test
