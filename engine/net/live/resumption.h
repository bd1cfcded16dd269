#pragma once

#include "client/client.h"
#include "net/http/responder.h"

#include <QDeadlineTimer>

namespace tiffin::net {

/// How far a screen had followed the log.
struct Bookmark {
    std::int64_t sequence = 0;
    /// A database that was restored from a backup gives the same sequence to a later event.
    Time heardAt;
};

struct Returner {
    Bookmark bookmark;
    AccountId account;
    bool wantsEvents = true;
    std::shared_ptr<http::Stream> stream;
};

/// Waits until the city's view has reached the bookmark, so that no screen is taken back in time, and then
/// calls `done` with the events from there up to the view. Null means that the screen must start afresh: they
/// are too many, or of another log, or changed its own account. If the log cannot be read, the stream is
/// closed.
void findMissed(Client& city, Returner returner, QObject* context,
                std::function<void(const std::vector<Event>*)> done);

/// Notices that a city no longer answers from its database, which a quiet log would not show.
class LogPulse : public QObject {
public:
    explicit LogPulse(Client& city) : m_city(city) {}

    /// Asks, unless it has just done so or still waits.
    void feel();
    bool hasStopped() const { return m_answerDue.hasExpired(); }

private:
    Client& m_city;
    bool m_asking = false;
    QDeadlineTimer m_nextQuestion;
    QDeadlineTimer m_answerDue{QDeadlineTimer::Forever};
};

} // namespace tiffin::net
