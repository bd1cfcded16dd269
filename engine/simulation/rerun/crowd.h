#pragma once

#include "client/client.h"
#include "simulation/rush/agenda.h"

namespace tiffin::simulation {

/// A crowd of a re-run, each of whom looks up only when something is due or has happened to them.
class Crowd {
public:
    Crowd(Client& client, std::size_t size) : m_client(client), m_agenda(size) {}

protected:
    Time now() const { return m_client.now(); }
    const LiveView& view() const { return m_client.view(); }

    /// Whether the time has come. If not, the person will look again then.
    bool isDue(std::size_t person, Time at)
    {
        if (at > now())
            m_agenda.wake(person, at);
        return at <= now();
    }
    /// They look again when the reply has come.
    template <Message M>
    void send(std::size_t person, Actor actor, M command)
    {
        m_agenda.noteSent(person);
        m_client.send(std::move(actor), std::move(command), &m_context,
                      [this, person](const auto& reply) { m_agenda.noteReply(person, !reply, now()); });
    }

    Client& m_client;
    Agenda m_agenda;
    QObject m_context;
};

} // namespace tiffin::simulation
