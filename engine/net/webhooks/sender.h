#pragma once

#include "client/client.h"
#include "protocol/webhooks.h"

#include <QTimer>

#include <map>
#include <set>

class QNetworkAccessManager;

namespace tiffin::net {

/// Queues a city's public events for its webhooks and posts what is due. All that it must remember is in the
/// database, so it can stop at any moment, and several can work on one city.
class WebhookSender : public QObject {
public:
    static constexpr Millis usualTimeout = 15s;

    /// It belongs to the thread of the client, which must outlive it.
    explicit WebhookSender(Client& city, Millis timeout = usualTimeout);
    ~WebhookSender() override;

    /// Looks for work, as it does by itself after events and each second.
    void survey();
    /// Whether it waits for neither the engine nor an endpoint.
    bool isIdle() const;

private:
    /// One endpoint's own connections, so that a slow one holds up no other.
    struct Lane {
        std::unique_ptr<QNetworkAccessManager> network;
        int posting = 0;
        std::vector<AttemptOutcome> outcomes;
        bool exchanging = false;

        bool isIdle() const { return posting == 0 && !exchanging; }
    };

    void takeStandings(const std::vector<WebhookStanding>& standings);
    void queueAfter(std::int64_t cursor);
    void exchange(WebhookId webhook);
    void post(WebhookId webhook, const Posting& posting);

    Client& m_city;
    Millis m_timeout;
    QTimer m_beat;
    QTimer m_soon;
    bool m_surveying = false;
    bool m_surveyAgain = false;
    bool m_anyOn = false;
    /// The cursors from which events are being queued.
    std::set<std::int64_t> m_queueing;
    std::map<WebhookId, Lane> m_lanes;
};

} // namespace tiffin::net
