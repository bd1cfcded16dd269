#include "service/embedded_client.h"

#include "service/engine.h"

#include <QPointer>
#include <QUuid>

namespace tiffin::service {

EmbeddedClient::EmbeddedClient(EngineHost& host, Update first, std::shared_ptr<const geo::StreetMap> map)
    : m_host(host), m_map(std::move(map)), m_name(QUuid::createUuid().toString(QUuid::Id128))
{
    take(first);
    m_updates = connect(
        &host, &EngineHost::updated, this, [this](const std::shared_ptr<Update>& update) { take(*update); },
        Qt::QueuedConnection);
}

// Once `destroyed` is heard, the host's thread may delete it, and QObject would disconnect only after that.
EmbeddedClient::~EmbeddedClient()
{
    disconnect(m_updates);
}

void EmbeddedClient::submit(Request request, ReplyHandler done)
{
    m_unanswered.emplace(++m_requests, std::move(done));
    m_host.post(m_requests, std::move(request));
}

void EmbeddedClient::report(std::span<const Fix> fixes)
{
    m_host.post({fixes.begin(), fixes.end()});
}

Time EmbeddedClient::now() const
{
    // If the engine falls behind, the clock waits for it rather than run ahead of the city.
    constexpr qint64 longestLeadMs = 500;
    const auto real = static_cast<double>(std::min(m_sinceReading.elapsed(), longestLeadMs));
    m_latestTime = std::max(m_latestTime, m_clock.time + Millis(std::llround(real * m_clock.rate)));
    return m_latestTime;
}

QString EmbeddedClient::nextRequestId()
{
    return m_name + u'-' + QString::number(++m_keys);
}

void EmbeddedClient::take(Update& update)
{
    m_clock = update.clock;
    m_sinceReading.start();
    if (update.feed)
        m_feed = std::move(*update.feed);
    if (update.snapshot) {
        m_view.reset(*update.snapshot);
        emit viewReset();
    }
    for (const auto& event : update.events) {
        m_view.apply(event);
        emit eventApplied(event);
    }
    if (update.map) {
        m_map = std::move(update.map);
        emit streetMapChanged();
    }
    if (update.feed)
        emit feedChanged();
    for (auto& [number, reply] : update.replies) {
        if (auto request = m_unanswered.extract(number); request && request.mapped())
            request.mapped()(std::move(reply));
    }
}

EngineHost::EngineHost(Engine& engine) : m_engine(engine)
{
    connect(&engine, &Engine::eventApplied, this, [this](const Event& event) {
        m_next.events.push_back(event);
        m_feedChanged = true;
    });
    connect(&engine, &Engine::feedChanged, this, [this] { m_feedChanged = true; });
}

Update EngineHost::opening(ClockReading clock)
{
    m_next = {};
    m_sinceFeed.start();
    return {.snapshot = m_engine.view().snapshot(), .feed = m_engine.feed(), .clock = clock};
}

void EngineHost::flush(ClockReading clock)
{
    // The feed is copied whole, which in a metropolis is megabytes.
    constexpr qint64 feedEveryMs = 90;
    constexpr std::size_t smallFeed = 2'000;
    const auto& feed = m_engine.feed();
    const bool withReplies =
        !m_next.replies.empty() && feed.positions.size() + feed.estimates.size() <= smallFeed;
    if (m_feedChanged && (m_sinceFeed.hasExpired(feedEveryMs) || withReplies)) {
        m_next.feed = feed;
        m_feedChanged = false;
        m_sinceFeed.start();
    }
    m_next.clock = clock;
    emit updated(std::make_shared<Update>(std::exchange(m_next, {})));
}

void EngineHost::post(std::int64_t number, Request request)
{
    QMetaObject::invokeMethod(
        this,
        [this, number, request = std::move(request)]() mutable {
            // A slow query's reply comes at a time of its own, when its client may have left.
            const bool slow = request.type->info.traits.slow;
            m_engine.submit(std::move(request), [host = QPointer(this), number, slow](AnyReply reply) {
                if (!host)
                    return;
                host->m_next.replies.emplace_back(number, std::move(reply));
                if (slow)
                    QMetaObject::invokeMethod(host.data(), &EngineHost::answered, Qt::QueuedConnection);
            });
            if (std::exchange(m_drainAsked, true))
                return;
            // Behind the requests that are already on their way, so that they share a commit.
            QMetaObject::invokeMethod(
                this,
                [this] {
                    m_drainAsked = false;
                    m_engine.drain();
                    emit answered();
                },
                Qt::QueuedConnection);
        },
        Qt::QueuedConnection);
}

void EngineHost::post(std::vector<Fix> fixes)
{
    QMetaObject::invokeMethod(
        this, [this, fixes = std::move(fixes)] { m_engine.report(fixes); }, Qt::QueuedConnection);
}

} // namespace tiffin::service
