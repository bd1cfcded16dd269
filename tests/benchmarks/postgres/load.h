#pragma once

#include "client/client.h"
#include "core/random.h"

#include <QJsonObject>

#include <deque>

namespace tiffin::test {

/// Founds a city whose planner ticks so often, and gives it restaurants and couriers on shift.
void foundBusyCity(const QString& database, Seconds tick, int restaurants, int couriers);
PlaceOrder orderFor(const LiveView& view, std::int64_t number);
void runUntil(const std::function<bool()>& holds);
void print(const QJsonObject& figures);

template <class T>
T orThrow(Result<T> result)
{
    if (!result)
        throw std::runtime_error(result.error().message.toStdString());
    return std::move(*result);
}

/// Orders that arrive at random whatever the servers' delay, each with its whole life of commands.
class Load {
public:
    /// Orders go to the servers in turn.
    explicit Load(std::vector<Client*> servers);

    /// Runs until the last order is delivered. A command's time counts from when it was due. Trips wait for
    /// the next tick and then come all at once, as the planner's do.
    QJsonObject run(double ordersPerSecond, Seconds span, Seconds tick);

private:
    using Stopwatch = std::chrono::steady_clock;

    enum class Step : std::uint8_t {
        Place,
        Accept,
        Start,
        Bump,
        Offer,
        Answer,
        Arrive,
        PickUp,
        Knock,
        Deliver
    };

    struct Life {
        std::int64_t number = 0;
        Step step = Step::Place;
        Stopwatch::time_point dueAt;
        OrderId order;
        RestaurantId restaurant;
        CourierId courier;
        std::vector<TicketId> tickets;
        OfferId offer;
    };

    void schedule(Life& life);
    void act(Life& life);
    Request nextOf(const Life& life) const;
    void take(Life& life, std::size_t server, AnyReply reply);
    static void note(Life& life, const LiveView& view, AnyReply reply);

    std::vector<Client*> m_servers;
    Random m_random{1};
    std::deque<CourierId> m_idle;
    std::deque<Life> m_lives;
    std::size_t m_leader = 0;
    Stopwatch::time_point m_began;
    Seconds m_tick{};
    std::optional<Error> m_failure;
    std::int64_t m_orders = 0;
    std::size_t m_ended = 0;
    /// In milliseconds.
    std::vector<double> m_delays;
    std::vector<double> m_tripDelays;
    QObject m_context;
};

} // namespace tiffin::test
