#pragma once

#include "client/client.h"

namespace tiffin::ui {

/// A query that follows what is being typed: one is under way at most, and only the newest is answered.
template <Message M>
class LiveQuery {
public:
    using Answer = std::function<void(const M& asked, const Result<typename M::Reply>& reply)>;

    /// `owner` holds this object.
    LiveQuery(Client& client, Actor actor, const QObject* owner, Answer answer)
        : m_client(client), m_actor(std::move(actor)), m_owner(owner), m_answer(std::move(answer))
    {
    }

    /// None withdraws the question.
    void ask(std::optional<M> question)
    {
        m_next = std::move(question);
        m_outdated = true;
        if (!m_waiting)
            send();
    }

    bool isWaiting() const { return m_waiting; }

private:
    void send()
    {
        m_waiting = m_next.has_value();
        m_outdated = false;
        if (!m_waiting)
            return;
        m_client.send(m_actor, *m_next, m_owner, [this](const Result<typename M::Reply>& reply) {
            m_waiting = false;
            if (m_outdated)
                return send();
            m_answer(*std::exchange(m_next, std::nullopt), reply);
        });
    }

    Client& m_client;
    Actor m_actor;
    const QObject* m_owner;
    Answer m_answer;
    std::optional<M> m_next;
    bool m_waiting = false;
    bool m_outdated = false;
};

} // namespace tiffin::ui
