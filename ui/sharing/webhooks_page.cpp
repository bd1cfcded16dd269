#include "ui/sharing/webhooks_page.h"

#include "ui/sharing/webhook_dialog.h"
#include "ui/sharing/words.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

WebhooksPage::WebhooksPage(Client& client)
    : FormPage(tr("Webhooks"), tr("Other systems that are told what happens here")),
      m_client(client),
      m_webhooks(new ListPanel("webhooks", tr("Find a webhook"),
                               {{tr("Address")},
                                {tr("Description"), 170},
                                {tr("Events"), 130},
                                {tr("Waiting"), 86, Qt::AlignRight},
                                {tr("State"), 190}})),
      m_switch(makeFormButton("switchWebhook", tr("Switch off"), Icon::Pause)),
      m_deliveries(new ListPanel("deliveries", tr("Find a delivery"),
                                 {{tr("Event"), 160},
                                  {tr("Queued"), 170},
                                  {tr("Attempts"), 96, Qt::AlignRight},
                                  {tr("Last answer")},
                                  {tr("State"), 190}})),
      m_refresher(this, 1s, [this] { refresh(); })
{
    connect(addButton("addWebhook", tr("Add webhook"), Icon::Plus, Variant::Primary), &QPushButton::clicked,
            this, [this] { edit({}); });
    m_webhooks->addEdit("editWebhook", onChosen(&WebhooksPage::edit));
    m_webhooks->addRowTool(makeFormButton("testWebhook", tr("Send a test"), Icon::Bolt),
                           onChosen(&WebhooksPage::test));
    m_webhooks->addRowTool(m_switch, onChosen(&WebhooksPage::toggle));
    m_webhooks->addRemove("removeWebhook", tr("Remove"), onChosen(&WebhooksPage::remove));
    body().addWidget(m_webhooks, 2);
    body().addWidget(new Label(tr("Recent deliveries"), TextStyle::Strong));
    body().addWidget(m_deliveries, 3);
    setFocusProxy(m_webhooks);
    m_webhooks->searchInPlace();
    m_deliveries->searchInPlace();
    m_webhooks->table().setEmptyState(
        {Icon::Link, tr("No webhooks yet"),
         tr("Add the address of a shop or a till that should hear of orders as they move.")});
    connect(&m_webhooks->table(), &RecordTable::chosenChanged, this, [this] {
        m_deliveries->table().setRows({});
        refreshDeliveries();
    });
}

const Webhook* WebhooksPage::chosen() const
{
    const auto found =
        std::ranges::find(m_known, WebhookId{m_webhooks->table().chosen().value_or(0)}, &Webhook::id);
    return found == m_known.end() ? nullptr : &*found;
}

ListPanel::RowAction WebhooksPage::onChosen(void (WebhooksPage::*act)(const Webhook&))
{
    return [this, act](std::int64_t) {
        if (const auto* webhook = chosen())
            (this->*act)(*webhook);
    };
}

void WebhooksPage::refresh()
{
    m_client.send(Actor::administrator(), ListWebhooks{}, this,
                  [this](Result<std::vector<Webhook>> webhooks) {
                      // Deliveries are not events, so the page keeps asking for as long as it is shown.
                      m_refresher.markDirty();
                      if (!webhooks)
                          return toast().refuse(webhooks.error());
                      m_known = std::move(*webhooks);
                      std::vector<RecordRow> rows;
                      rows.reserve(m_known.size());
                      for (const auto& webhook : m_known)
                          rows.push_back(rowOf(webhook));
                      m_webhooks->table().setRows(std::move(rows));
                      if (m_justSaved && std::ranges::count(m_known, *m_justSaved, &Webhook::id) > 0)
                          m_webhooks->reveal(std::exchange(m_justSaved, std::nullopt)->value);
                      else if (!chosen() && !m_known.empty())
                          m_webhooks->table().choose(m_known.front().id.value);
                      refreshDeliveries();
                  });
}

void WebhooksPage::refreshDeliveries()
{
    const auto* webhook = chosen();
    const bool off = webhook && webhook->off;
    m_switch->setText(off ? tr("Switch on") : tr("Switch off"));
    m_switch->setIcon(themedIcon(off ? Icon::Play : Icon::Pause));
    m_deliveries->table().setEmptyState({Icon::Bolt, tr("Nothing has been sent"),
                                         webhook
                                             ? tr("Send a test, or wait for the next order.")
                                             : tr("A webhook's deliveries appear here once it is chosen.")});
    if (!webhook)
        return;
    m_client.send(Actor::administrator(), ListDeliveries{webhook->id, ListDeliveries::mostAtOnce}, this,
                  [this, id = webhook->id](const Result<Paged<Delivery>>& page) {
                      if (!page || m_webhooks->table().chosen() != id.value)
                          return;
                      std::vector<RecordRow> rows;
                      for (const auto& delivery : page->items)
                          rows.push_back(rowOf(delivery));
                      m_deliveries->table().setRows(std::move(rows));
                  });
}

RecordRow WebhooksPage::rowOf(const Webhook& webhook) const
{
    RecordCell state{tr("On"), Tone::Good, Icon::Check};
    if (webhook.off == WebhookPause::ByHand)
        state = {tr("Off"), Tone::Neutral, Icon::Pause};
    else if (webhook.off)
        state = {webhook.off == WebhookPause::Gone ? tr("Off: it answered 410") : tr("Off: failed for a day"),
                 Tone::Danger, Icon::CloseCircle};
    else if (webhook.retrying > 0)
        state = {tr("Retrying"), Tone::Warning, Icon::Alert};
    const auto types = static_cast<int>(webhook.types.size());
    return {webhook.id.value,
            {{webhook.url},
             {webhook.description, Tone::Neutral},
             {types == 0   ? tr("Every event")
              : types == 1 ? webhook.types.front()
                           : tr("%n kind(s)", nullptr, types)},
             {.text = locale().toString(webhook.pending), .rank = webhook.pending},
             state}};
}

RecordRow WebhooksPage::rowOf(const Delivery& delivery) const
{
    RecordCell state{tr("Waiting"), Tone::Neutral, Icon::Clock};
    if (delivery.state == DeliveryState::Delivered)
        state = {tr("Delivered"), Tone::Good, Icon::Check};
    else if (delivery.state == DeliveryState::Failed)
        state = {tr("Failed"), Tone::Danger, Icon::CloseCircle};
    else if (delivery.triedAt && !chosen()->off)
        state = {
            tr("Again %1").arg(Wording::relative(std::max(*delivery.nextAt, m_client.now()), m_client.now())),
            Tone::Warning, Icon::Clock};
    return {delivery.id.value,
            {{delivery.type},
             {AccessWording::moment(delivery.queuedAt, m_client.view().city()),
              Tone::Neutral,
              {},
              delivery.id.value},
             {.text = locale().toString(delivery.attempts), .rank = delivery.attempts},
             {delivery.status ? tr("HTTP %1").arg(*delivery.status) : delivery.fault},
             state,
             {delivery.messageId}}};
}

template <Message M>
void WebhooksPage::command(M message)
{
    m_client.send(Actor::administrator(), std::move(message), this,
                  [this](const Result<typename M::Reply>& reply) {
                      reply ? m_refresher.refreshNow() : toast().refuse(reply.error());
                  });
}

void WebhooksPage::edit(const Webhook& webhook)
{
    auto* dialog = new WebhookDialog(m_client, webhook, this);
    connect(dialog, &WebhookDialog::saved, this, [this](WebhookId id) {
        m_justSaved = id;
        m_refresher.refreshNow();
    });
    dialog->open();
}

void WebhooksPage::test(const Webhook& webhook)
{
    command(TestWebhook{webhook.id});
}

void WebhooksPage::toggle(const Webhook& webhook)
{
    command(EditWebhook{.webhookId = webhook.id, .enabled = webhook.off.has_value()});
}

void WebhooksPage::remove(const Webhook& webhook)
{
    auto* dialog =
        new ConfirmDialog(tr("Remove this webhook?"),
                          tr("%1 is told nothing more, and what waits for it is dropped.").arg(webhook.url),
                          tr("Remove webhook"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, id = webhook.id] {
        dialog->send(m_client, Actor::administrator(), RemoveWebhook{id},
                     [this](Done) { m_refresher.refreshNow(); });
    });
    dialog->open();
}

} // namespace tiffin::ui
