#pragma once

#include "protocol/webhooks.h"
#include "store/handlers.h"

namespace tiffin::accounts {

struct WebhookRow {
    static constexpr std::string_view table = "webhooks";
    WebhookId id;
    QString url;
    QString description;
    std::vector<QString> types;
    QString secret;
    std::optional<WebhookPause> pause;
    std::int64_t queuedTo = 0;
    Time addedAt;
    std::optional<Time> deliveredAt;
    TIFFIN_FIELDS(id, url, description, types, secret, pause, queuedTo, addedAt, deliveredAt)
};

void addWebhookHandlers(store::Handlers& handlers);
Result<WebhookRow> lockWebhook(store::Transaction& tx, WebhookId id);

/// The handlers of the outbox.
void addDeliveryHandlers(store::Handlers& handlers);

} // namespace tiffin::accounts
