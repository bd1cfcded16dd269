#pragma once

#include "client/client.h"

namespace tiffin::service {
class Engine;
}

namespace tiffin::workspaces {

/// One city, opened for a command-line tool. Its commands go through the door on the caller's thread; nothing
/// is planned and no timer fires. It can work beside a console or a server, which follow what it does.
class BackOffice {
public:
    /// `city` may be left out where the database has only one.
    static Result<std::unique_ptr<BackOffice>> open(const QString& database, std::optional<CityId> city = {});
    ~BackOffice();

    /// Runs a command or a query, and returns its reply.
    template <Message M>
    Result<typename M::Reply> send(Actor actor, M message)
    {
        std::optional<Result<typename M::Reply>> reply;
        m_client->send(std::move(actor), std::move(message), m_client.get(),
                       [&](Result<typename M::Reply> got) { reply = std::move(got); });
        drain();
        return std::move(*reply);
    }

    /// For its view and its street map, and for code that is written against a client.
    Client& client() const { return *m_client; }
    const City& city() const { return m_client->view().city(); }
    /// Runs what was sent through `client`, and what the replies send in turn.
    void drain();

private:
    BackOffice();

    SystemClock m_clock;
    std::unique_ptr<service::Engine> m_engine;
    std::unique_ptr<Client> m_client;
};

} // namespace tiffin::workspaces
