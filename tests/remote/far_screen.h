#pragma once

#include "net/remote/remote_client.h"
#include "tests/net/served_town.h"

namespace tiffin::test {

/// Waits until the client has no request unanswered, and has heard of all that the town has done.
void catchUp(net::RemoteClient& client, Town& town);

/// A client of a served town, as on another machine. It is open.
class FarScreen {
public:
    FarScreen(ServedTown& town, const QByteArray& key);

    /// The view, once it has caught up.
    const LiveView& view();
    const Feed& feed();

    /// Sends a command or asks a query, and waits for the reply.
    template <Message M>
    Result<typename M::Reply> send(Actor actor, M message)
    {
        std::optional<Result<typename M::Reply>> reply;
        client.send(std::move(actor), std::move(message), &client,
                    [&](auto given) { reply.emplace(std::move(given)); });
        waitUntil([&] { return reply.has_value(); });
        return std::move(*reply);
    }

    net::RemoteClient client;

private:
    ServedTown& m_town;
};

} // namespace tiffin::test
