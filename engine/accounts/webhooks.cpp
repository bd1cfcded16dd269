#include "accounts/webhooks.h"

#include "accounts/webhook_target.h"
#include "protocol/credentials.h"
#include "protocol/public_events.h"
#include "store/mapping.h"

#include <QCoreApplication>

namespace tiffin::accounts {
namespace {

struct WebhookText {
    Q_DECLARE_TR_FUNCTIONS(Webhooks)
};

constexpr unsigned mostWebhooks = 20;

Result<> tidyWebhook(WebhookRow& webhook)
{
    const auto url = webhookTarget(webhook.url);
    TIFFIN_TRY(url);
    const auto known = publicEventTypes();
    for (const auto& type : webhook.types) {
        if (std::ranges::count(known, type) == 0)
            return Error{ErrorCode::Invalid, WebhookText::tr("There is no event of the type %1.").arg(type)};
    }
    webhook.url = url->toString(QUrl::FullyEncoded);
    webhook.description = webhook.description.simplified();
    return {};
}

Result<AddedWebhook> addWebhook(store::Transaction& tx, const AddWebhook& command)
{
    if (tx.select<WebhookRow>("TRUE").size() >= mostWebhooks)
        return Error{ErrorCode::Conflict, WebhookText::tr("A city may have 20 webhooks. Remove one first.")};
    const auto sequence = tx.value<std::int64_t>(
        "SELECT sequence FROM events WHERE city_id = :city ORDER BY sequence DESC LIMIT 1");
    WebhookRow webhook{.url = command.url,
                       .description = command.description,
                       .types = command.types,
                       .secret = "whsec_" + QString::fromLatin1(randomBytes(32).toBase64()),
                       .queuedTo = PublicEvent::endOf(sequence.value_or(0)),
                       .addedAt = tx.now()};
    TIFFIN_TRY(tidyWebhook(webhook));
    return AddedWebhook{tx.add(webhook).id, webhook.secret};
}

Result<Done> editWebhook(store::Transaction& tx, const EditWebhook& command)
{
    auto webhook = lockWebhook(tx, command.webhookId);
    TIFFIN_TRY(webhook);
    auto wanted = *webhook;
    wanted.url = command.url.value_or(wanted.url);
    wanted.description = command.description.value_or(wanted.description);
    wanted.types = command.types.value_or(wanted.types);
    if (command.enabled)
        wanted.pause = *command.enabled ? std::nullopt : std::optional(WebhookPause::ByHand);
    TIFFIN_TRY(tidyWebhook(wanted));

    // Whatever was wrong has been seen to, so the retries need not wait their hours.
    if (wanted.url != webhook->url || (webhook->pause && !wanted.pause)) {
        tx.execute("UPDATE webhook_deliveries SET next_at = ? "
                   "WHERE city_id = :city AND webhook_id = ? AND next_at > ?",
                   tx.now(), webhook->id, tx.now());
    }
    tx.change(*webhook, [&](WebhookRow& edited) { edited = wanted; });
    return Done{};
}

Result<Done> removeWebhook(store::Transaction& tx, const RemoveWebhook& command)
{
    TIFFIN_TRY(lockWebhook(tx, command.webhookId));
    tx.execute("DELETE FROM webhook_deliveries WHERE city_id = :city AND webhook_id = ?", command.webhookId);
    tx.execute("DELETE FROM webhooks WHERE city_id = :city AND id = ?", command.webhookId);
    return Done{};
}

Result<std::vector<Webhook>> listWebhooks(store::Transaction& tx, const ListWebhooks&)
{
    std::vector<Webhook> webhooks;
    for (const auto& row : tx.select<WebhookRow>("TRUE ORDER BY id")) {
        Webhook webhook{row.id, row.url, row.description, row.types, row.pause, row.addedAt, row.deliveredAt};
        tx.forEach(
            "SELECT COUNT(*), COUNT(tried_at) FROM webhook_deliveries "
            "WHERE city_id = :city AND webhook_id = ? AND next_at IS NOT NULL",
            [&](const store::Cursor& counts) {
                webhook.pending = store::fromColumn<int>(counts, 0);
                webhook.retrying = store::fromColumn<int>(counts, 1);
            },
            row.id);
        webhooks.push_back(std::move(webhook));
    }
    return webhooks;
}

} // namespace

void addWebhookHandlers(store::Handlers& handlers)
{
    handlers.add(addWebhook);
    handlers.add(editWebhook);
    handlers.add(removeWebhook);
    handlers.add(listWebhooks);
    addDeliveryHandlers(handlers);
}

Result<WebhookRow> lockWebhook(store::Transaction& tx, WebhookId id)
{
    if (auto webhook = tx.lock<WebhookRow>(id))
        return std::move(*webhook);
    return Error{ErrorCode::NotFound, WebhookText::tr("There is no such webhook.")};
}

} // namespace tiffin::accounts

// Last, since lupdate would take it for the start of a class.
template struct tiffin::store::Mapping<tiffin::accounts::WebhookRow>;
