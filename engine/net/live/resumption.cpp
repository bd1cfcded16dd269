#include "net/live/resumption.h"

#include "protocol/log_reading.h"

namespace tiffin::net {
namespace {

/// More would hold up the city's commands for longer than a snapshot does.
constexpr std::int64_t mostMissed = 5'000;

class Resumption : public QObject {
public:
    using Finish = std::function<void(const std::vector<Event>*)>;

    Resumption(Client& city, Returner returner, QObject* parent, Finish done)
        : QObject(parent), m_city(city), m_returner(std::move(returner)), m_done(std::move(done))
    {
        const auto after = m_returner.bookmark.sequence;
        const auto behind = std::max<std::int64_t>(city.view().sequence() - after, 0);
        // The bookmark's own event comes too, to show that this is the same log.
        city.send(Actor::system(), ReadLogStretch{after - 1, static_cast<int>(behind + 1)}, this,
                  [this](Result<LogStretch> read) { takeStretch(std::move(read)); });
        connect(&city, &Client::eventApplied, this, [this, after](const Event& event) {
            if (event.sequence > after)
                m_missed.push_back(event);
            finishIfDue();
        });
        connect(&city, &Client::viewReset, this, [this] {
            m_returner.stream->close();
            m_over = true;
        });
        m_returner.stream->onClosed([alive = QPointer(this)] {
            if (alive)
                alive->deleteLater();
        });
    }

private:
    void takeStretch(Result<LogStretch> read)
    {
        if (!read)
            return m_returner.stream->close();
        auto& events = read->events;
        if (events.empty() || events.front().at > m_returner.bookmark.heardAt)
            return finish(nullptr);
        m_missed.insert(m_missed.begin(), std::move_iterator(events.begin() + 1),
                        std::move_iterator(events.end()));
        m_read = true;
        finishIfDue();
    }

    void finishIfDue()
    {
        if (!m_read || m_city.view().sequence() < m_returner.bookmark.sequence)
            return;
        bool resumes = m_returner.wantsEvents;
        for (const auto& event : m_missed)
            event.forEachPut<Account>(
                [&](const Account& account) { resumes &= account.id != m_returner.account; });
        finish(resumes ? &m_missed : nullptr);
    }

    void finish(const std::vector<Event>* missed)
    {
        if (!std::exchange(m_over, true) && m_returner.stream->isOpen())
            m_done(missed);
        deleteLater();
    }

    Client& m_city;
    Returner m_returner;
    Finish m_done;
    std::vector<Event> m_missed;
    bool m_read = false;
    bool m_over = false;
};

} // namespace

void findMissed(Client& city, Returner returner, QObject* context,
                std::function<void(const std::vector<Event>*)> done)
{
    const auto behind = city.view().sequence() - returner.bookmark.sequence;
    if (returner.bookmark.sequence < 1 || behind > mostMissed || (behind >= 0 && !returner.wantsEvents))
        done(nullptr);
    else
        new Resumption(city, std::move(returner), context, std::move(done));
}

void LogPulse::feel()
{
    if (m_asking || !m_nextQuestion.hasExpired())
        return;
    m_asking = true;
    if (m_answerDue.isForever())
        m_answerDue.setRemainingTime(5s);
    m_city.send(Actor::system(), ReadLogStretch{}, this, [this](const Result<LogStretch>& read) {
        m_asking = false;
        m_nextQuestion.setRemainingTime(1500ms);
        if (read)
            m_answerDue = QDeadlineTimer(QDeadlineTimer::Forever);
    });
}

} // namespace tiffin::net
