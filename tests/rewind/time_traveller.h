#pragma once

#include "client/rewinding_client.h"
#include "service/engine.h"
#include "store/transaction.h"
#include "tests/support/town.h"

#include <QCoreApplication>

namespace tiffin::test {

/// A rewinding client on a town, which waits for each jump and reply.
class TimeTraveller {
public:
    explicit TimeTraveller(Town& town) : client(town.client()), m_town(town) {}

    const LiveView& jump(Time to)
    {
        client.rewindTo(to);
        while (client.isJumping())
            m_town.settle();
        return client.view();
    }

    template <Message M>
    Result<typename M::Reply> send(M message, Actor actor = Actor::dispatcher())
    {
        std::optional<Result<typename M::Reply>> reply;
        client.send(std::move(actor), std::move(message), &client,
                    [&](Result<typename M::Reply> given) { reply = std::move(given); });
        while (!reply) {
            m_town.settle();
            QCoreApplication::processEvents();
        }
        return std::move(*reply);
    }

    RewindingClient client;

private:
    Town& m_town;
};

/// The one number that a statement gives.
inline std::int64_t numberFrom(service::Engine& engine, const std::string& sql)
{
    std::int64_t number = 0;
    const auto read =
        engine.read([&](store::Transaction& tx) { number = tx.value<std::int64_t>(sql).value_or(0); });
    if (!read)
        throw std::runtime_error(read.error().message.toStdString());
    return number;
}

/// For a town where nobody is sent anywhere but by the test.
inline CitySettings withoutPlanner()
{
    return {.dispatchMode = DispatchMode::Off};
}

} // namespace tiffin::test
