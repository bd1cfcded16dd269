#pragma once

#include "core/time.h"
#include "protocol/message.h"

namespace tiffin {

using DeliveryId = Id<struct DeliveryTag>;

/// Why a webhook is off: an administrator said so, its endpoint answered 410, or it took nothing for a day.
TIFFIN_ENUM(WebhookPause, ByHand, Gone, Failing)
TIFFIN_ENUM(DeliveryState, Pending, Delivered, Failed)

/// An endpoint of another system that is told the city's public events.
struct Webhook {
    WebhookId id;
    QString url;
    QString description;
    /// None is all of them.
    std::vector<QString> types;
    std::optional<WebhookPause> off;
    Time addedAt;
    std::optional<Time> deliveredAt;
    /// Deliveries that wait, and those of them that have failed at least once.
    int pending = 0;
    int retrying = 0;
    TIFFIN_FIELDS(id, url, description, types, off, addedAt, deliveredAt, pending, retrying)
};

struct AddedWebhook {
    WebhookId id;
    /// `whsec_` and the signing key in base64.
    QString secret;
    TIFFIN_FIELDS(id, secret)
};

/// It is told what happens from now on.
struct AddWebhook {
    static constexpr MessageInfo info{
        "add_webhook", "POST /v1/webhooks", {Role::Administrator}, {.secret = true}};
    using Reply = AddedWebhook;
    QString url;
    QString description;
    std::vector<QString> types;
    TIFFIN_FIELDS(url, description, types)
};

/// Changes the fields that are given. One that is switched on again is sent what it missed.
struct EditWebhook {
    static constexpr MessageInfo info{
        "edit_webhook", "POST /v1/webhooks/{webhook_id}", {Role::Administrator}};
    using Reply = Done;
    WebhookId webhookId;
    std::optional<QString> url;
    std::optional<QString> description;
    std::optional<std::vector<QString>> types;
    std::optional<bool> enabled;
    TIFFIN_FIELDS(webhookId, url, description, types, enabled)
};

struct RemoveWebhook {
    static constexpr MessageInfo info{
        "remove_webhook", "POST /v1/webhooks/{webhook_id}/removal", {Role::Administrator}};
    using Reply = Done;
    WebhookId webhookId;
    TIFFIN_FIELDS(webhookId)
};

struct ListWebhooks {
    static constexpr MessageInfo info{"list_webhooks", "GET /v1/webhooks", {Role::Administrator}};
    using Reply = std::vector<Webhook>;
    TIFFIN_FIELDS()
};

/// One event on its way to one endpoint.
struct Delivery {
    DeliveryId id;
    /// Its `webhook-id`, the same in every attempt.
    QString messageId;
    QString type;
    DeliveryState state = DeliveryState::Pending;
    int attempts = 0;
    Time queuedAt;
    std::optional<Time> triedAt;
    std::optional<Time> nextAt;
    /// Of the last attempt: the endpoint's HTTP status, or else why there was none.
    std::optional<int> status;
    QString fault;
    TIFFIN_FIELDS(id, messageId, type, state, attempts, queuedAt, triedAt, nextAt, status, fault)
};

/// Newest first.
struct ListDeliveries {
    static constexpr MessageInfo info{
        "list_deliveries", "GET /v1/webhooks/{webhook_id}/deliveries", {Role::Administrator}};
    static constexpr int mostAtOnce = 200;
    using Reply = Paged<Delivery>;
    WebhookId webhookId;
    int limit = 50;
    std::optional<QString> cursor;
    TIFFIN_FIELDS(webhookId, limit, cursor)
};

/// Queues a `webhook.test` event, which is tried once.
struct TestWebhook {
    static constexpr MessageInfo info{
        "test_webhook", "POST /v1/webhooks/{webhook_id}/test", {Role::Administrator}};
    using Reply = Delivery;
    WebhookId webhookId;
    TIFFIN_FIELDS(webhookId)
};

// The rest is for the sender alone.

/// Where a webhook that is on stands.
struct WebhookStanding {
    WebhookId id;
    /// The public events up to this one have been queued.
    std::int64_t cursor = 0;
    bool due = false;
    TIFFIN_FIELDS(id, cursor, due)
};

struct SurveyWebhooks {
    static constexpr MessageInfo info{"survey_webhooks", "GET /v1/outbox", {Role::System}};
    using Reply = std::vector<WebhookStanding>;
    TIFFIN_FIELDS()
};

/// Queues events for the webhooks whose cursor is still `after`, and moves it to `cursor`.
struct QueueDeliveries {
    struct Item {
        std::int64_t id = 0;
        QString type;
        QByteArray body;
        TIFFIN_FIELDS(id, type, body)
    };

    static constexpr MessageInfo info{"queue_deliveries", "POST /v1/outbox", {Role::System}, {.bulk = true}};
    using Reply = Done;
    std::int64_t after = 0;
    std::int64_t cursor = 0;
    std::vector<Item> items;
    TIFFIN_FIELDS(after, cursor, items)
};

/// All that one attempt needs.
struct Posting {
    DeliveryId deliveryId;
    int attempt = 1;
    QString url;
    QString secret;
    QString messageId;
    QByteArray body;
    TIFFIN_FIELDS(deliveryId, attempt, url, secret, messageId, body)
};

struct AttemptOutcome {
    DeliveryId deliveryId;
    int attempt = 1;
    std::optional<int> status;
    QString fault;
    std::optional<Seconds> retryAfter;
    TIFFIN_FIELDS(deliveryId, attempt, status, fault, retryAfter)
};

/// Records how attempts went, and takes up to `room` more that are due. No other sender gets those until the
/// lease is over, and if nothing is heard of them by then they are due again.
struct ExchangeDeliveries {
    static constexpr MessageInfo info{
        "exchange_deliveries", "POST /v1/outbox/{webhook_id}", {Role::System}, {.secret = true}};
    static constexpr Seconds lease = 60s;
    using Reply = std::vector<Posting>;
    WebhookId webhookId;
    std::vector<AttemptOutcome> outcomes;
    int room = 0;
    TIFFIN_FIELDS(webhookId, outcomes, room)
};

} // namespace tiffin
