#include "net/webhooks/sender.h"

#include "net/webhooks/attempt.h"
#include "protocol/public_events.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>

namespace tiffin::net {
namespace {

/// As many as Qt opens connections to one host, so that none waits its time-out away in a queue.
constexpr int postedAtOnce = 6;

} // namespace

WebhookSender::WebhookSender(Client& city, Millis timeout) : m_city(city), m_timeout(timeout)
{
    m_beat.callOnTimeout(this, &WebhookSender::survey);
    m_beat.start(1s);
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &WebhookSender::survey);
    connect(&city, &Client::eventApplied, this, [this] {
        // Events that come close together share a commit.
        if (m_anyOn && !m_soon.isActive())
            m_soon.start(50ms);
    });
}

WebhookSender::~WebhookSender() = default;

bool WebhookSender::isIdle() const
{
    return !m_surveying && m_queueing.empty() &&
           std::ranges::all_of(m_lanes, [](const auto& lane) { return lane.second.isIdle(); });
}

void WebhookSender::survey()
{
    m_surveyAgain = std::exchange(m_surveying, true);
    if (m_surveyAgain)
        return;
    m_city.send(Actor::system(), SurveyWebhooks{}, this,
                [this](const Result<std::vector<WebhookStanding>>& standings) {
                    m_surveying = false;
                    if (standings)
                        takeStandings(*standings);
                    if (m_surveyAgain)
                        survey();
                });
}

void WebhookSender::takeStandings(const std::vector<WebhookStanding>& standings)
{
    m_anyOn = !standings.empty();
    std::erase_if(m_lanes, [&](const auto& lane) {
        return lane.second.isIdle() && std::ranges::count(standings, lane.first, &WebhookStanding::id) == 0;
    });
    for (const auto& standing : standings) {
        if (standing.cursor < PublicEvent::endOf(m_city.view().sequence()))
            queueAfter(standing.cursor);
        if (standing.due)
            exchange(standing.id);
    }
}

void WebhookSender::queueAfter(std::int64_t cursor)
{
    if (!m_queueing.insert(cursor).second)
        return;
    m_city.send(Actor::system(), ReadPublicEvents{cursor}, this,
                [this, cursor](const Result<PublicEvents>& events) {
                    if (!events || events->cursor <= cursor) {
                        m_queueing.erase(cursor);
                        return;
                    }
                    QueueDeliveries command{cursor, events->cursor};
                    for (const auto& event : events->items)
                        command.items.push_back({event.id, event.type, event.toJson()});
                    m_city.send(Actor::system(), std::move(command), this,
                                [this, cursor](const Result<Done>& queued) {
                                    m_queueing.erase(cursor);
                                    if (queued)
                                        survey();
                                });
                });
}

void WebhookSender::exchange(WebhookId webhook)
{
    auto& lane = m_lanes[webhook];
    if (lane.exchanging || lane.posting == postedAtOnce)
        return;
    lane.exchanging = true;
    // Outcomes that fail to be recorded are tried again once their lease is over.
    m_city.send(Actor::system(),
                ExchangeDeliveries{webhook, std::exchange(lane.outcomes, {}), postedAtOnce - lane.posting},
                this, [this, webhook, &lane](const Result<std::vector<Posting>>& postings) {
                    lane.exchanging = false;
                    for (const auto& posting : postings.value_or(std::vector<Posting>()))
                        post(webhook, posting);
                    if (!lane.outcomes.empty())
                        exchange(webhook);
                });
}

void WebhookSender::post(WebhookId webhook, const Posting& posting)
{
    auto& lane = m_lanes[webhook];
    if (!lane.network) {
        lane.network = std::make_unique<QNetworkAccessManager>();
        lane.network->setProxy(QNetworkProxy::NoProxy);
    }
    ++lane.posting;
    webhooks::post(*lane.network, posting, m_city.now(), m_timeout,
                   [this, webhook, &lane](AttemptOutcome outcome) {
                       --lane.posting;
                       lane.outcomes.push_back(std::move(outcome));
                       exchange(webhook);
                   });
}

} // namespace tiffin::net
