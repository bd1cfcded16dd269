#include "accounts/webhooks.h"
#include "protocol/credentials.h"
#include "store/mapping.h"
#include "store/paging.h"

#include <QCoreApplication>

namespace tiffin::accounts {

struct DeliveryRow {
    static constexpr std::string_view table = "webhook_deliveries";
    DeliveryId id;
    WebhookId webhookId;
    QString messageId;
    QString type;
    QByteArray body;
    int attempts = 0;
    Time queuedAt;
    std::optional<Time> triedAt;
    std::optional<Time> nextAt;
    std::optional<int> status;
    QString fault;
    TIFFIN_FIELDS(id, webhookId, messageId, type, body, attempts, queuedAt, triedAt, nextAt, status, fault)
};

namespace {

struct DeliveryText {
    Q_DECLARE_TR_FUNCTIONS(Deliveries)
};

/// The wait after each failure: eleven attempts over 28 hours.
constexpr std::array<Seconds, 10> backoff{5s, 30s, 2min, 10min, 30min, 1h, 2h, 4h, 8h, 12h};
constexpr int finishedKept = 200;
constexpr QLatin1String testType("webhook.test");

bool succeeded(std::optional<int> status)
{
    return status && *status / 100 == 2;
}

Delivery shown(const DeliveryRow& row)
{
    const auto outcome = succeeded(row.status) ? DeliveryState::Delivered : DeliveryState::Failed;
    return {row.id,       row.messageId, row.type,    row.nextAt ? DeliveryState::Pending : outcome,
            row.attempts, row.queuedAt,  row.triedAt, row.nextAt,
            row.status,   row.fault};
}

DeliveryRow queue(store::Transaction& tx, WebhookId webhook, QString messageId, QString type, QByteArray body)
{
    return tx.add(DeliveryRow{.webhookId = webhook,
                              .messageId = std::move(messageId),
                              .type = std::move(type),
                              .body = std::move(body),
                              .queuedAt = tx.now(),
                              .nextAt = tx.now()});
}

Result<Done> queueDeliveries(store::Transaction& tx, const QueueDeliveries& command)
{
    for (auto& webhook :
         tx.lockAll<WebhookRow>("queued_to = ? AND pause IS NULL ORDER BY id", command.after)) {
        for (const auto& item : command.items) {
            if (webhook.types.empty() || std::ranges::count(webhook.types, item.type) > 0) {
                queue(tx, webhook.id, QString("evt_%1_%2").arg(tx.city().id.value).arg(item.id), item.type,
                      item.body);
            }
        }
        tx.change(webhook, [&](WebhookRow& edited) { edited.queuedTo = command.cursor; });
    }
    return Done{};
}

Result<Delivery> testWebhook(store::Transaction& tx, const TestWebhook& command)
{
    const auto webhook = lockWebhook(tx, command.webhookId);
    TIFFIN_TRY(webhook);
    if (webhook->pause)
        return Error{ErrorCode::Conflict, DeliveryText::tr("This webhook is off. Switch it on first.")};
    const QByteArray body = "{\"type\":" + json::encode(QString(testType)) +
                            ",\"at\":" + json::encode(tx.now()) +
                            ",\"city_id\":" + json::encode(tx.city().id) + '}';
    return shown(
        queue(tx, webhook->id, "test_" + QString::fromLatin1(randomBytes(12).toHex()), testType, body));
}

std::optional<Time> nextAttempt(const DeliveryRow& delivery, const AttemptOutcome& outcome, Time now)
{
    if (succeeded(outcome.status) || delivery.type == testType || delivery.attempts > std::ssize(backoff))
        return std::nullopt;
    const auto wait = backoff[delivery.attempts - 1];
    // Up to a tenth more, so that what failed together does not all come back together.
    const auto spread = Millis(wait) * (delivery.id.value * 37 % 100) / 1000;
    return now + std::max<Millis>(wait + spread, std::min(outcome.retryAfter.value_or(0s), backoff.back()));
}

void record(store::Transaction& tx, WebhookRow& webhook, const AttemptOutcome& outcome)
{
    auto delivery = tx.lock<DeliveryRow>(outcome.deliveryId);
    // A sender that overstayed its lease has been overtaken.
    if (!delivery || !delivery->nextAt || delivery->attempts != outcome.attempt)
        return;
    tx.change(*delivery, [&](DeliveryRow& edited) {
        edited.nextAt = nextAttempt(edited, outcome, tx.now());
        edited.triedAt = tx.now();
        edited.status = outcome.status;
        edited.fault = outcome.fault;
    });
    tx.change(webhook, [&](WebhookRow& edited) {
        if (succeeded(outcome.status))
            edited.deliveredAt = tx.now();
        else if (outcome.status == 410)
            edited.pause = WebhookPause::Gone;
        else if (delivery->attempts > std::ssize(backoff) && edited.deliveredAt < delivery->queuedAt)
            edited.pause = WebhookPause::Failing;
    });
}

void forgetOldDeliveries(store::Transaction& tx, WebhookId webhook)
{
    tx.execute(
        "DELETE FROM webhook_deliveries WHERE city_id = :city AND id IN ("
        "SELECT id FROM webhook_deliveries WHERE city_id = :city AND webhook_id = ? AND next_at IS NULL "
        "ORDER BY tried_at DESC, id DESC LIMIT 1000 OFFSET ?)",
        webhook, finishedKept);
}

Result<std::vector<Posting>> exchangeDeliveries(store::Transaction& tx, const ExchangeDeliveries& command)
{
    auto webhook = lockWebhook(tx, command.webhookId);
    TIFFIN_TRY(webhook);
    for (const auto& outcome : command.outcomes)
        record(tx, *webhook, outcome);
    if (!command.outcomes.empty())
        forgetOldDeliveries(tx, webhook->id);

    std::vector<Posting> postings;
    if (webhook->pause)
        return postings;
    for (auto& delivery :
         tx.lockAll<DeliveryRow>("webhook_id = ? AND next_at <= ? ORDER BY next_at, id LIMIT ?", webhook->id,
                                 tx.now(), std::max(command.room, 0))) {
        tx.change(delivery, [&](DeliveryRow& edited) {
            ++edited.attempts;
            edited.nextAt = tx.now() + ExchangeDeliveries::lease;
        });
        postings.push_back({delivery.id, delivery.attempts, webhook->url, webhook->secret, delivery.messageId,
                            delivery.body});
    }
    return postings;
}

Result<std::vector<WebhookStanding>> surveyWebhooks(store::Transaction& tx, const SurveyWebhooks&)
{
    std::vector<WebhookStanding> standings;
    for (const auto& webhook : tx.select<WebhookRow>("pause IS NULL ORDER BY id")) {
        const auto due =
            tx.value<DeliveryId>("SELECT id FROM webhook_deliveries "
                                 "WHERE city_id = :city AND webhook_id = ? AND next_at <= ? LIMIT 1",
                                 webhook.id, tx.now());
        standings.push_back({webhook.id, webhook.queuedTo, due.has_value()});
    }
    return standings;
}

Result<Paged<Delivery>> listDeliveries(store::Transaction& tx, const ListDeliveries& query)
{
    if (!tx.find<WebhookRow>(query.webhookId))
        return Error{ErrorCode::NotFound, DeliveryText::tr("There is no such webhook.")};
    const auto before = store::pageBound(query.cursor, query.limit, ListDeliveries::mostAtOnce);
    TIFFIN_TRY(before);

    Paged<Delivery> page;
    for (const auto& row : tx.select<DeliveryRow>("webhook_id = ? AND id < ? ORDER BY id DESC LIMIT ?",
                                                  query.webhookId, *before, query.limit + 1))
        page.items.push_back(shown(row));
    if (std::ssize(page.items) > query.limit) {
        page.items.pop_back();
        page.next = QString::number(page.items.back().id.value);
    }
    return page;
}

} // namespace

void addDeliveryHandlers(store::Handlers& handlers)
{
    handlers.add(queueDeliveries);
    handlers.add(exchangeDeliveries);
    handlers.add(surveyWebhooks);
    handlers.add(listDeliveries);
    handlers.add(testWebhook);
}

} // namespace tiffin::accounts
