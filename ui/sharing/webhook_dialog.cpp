#include "ui/sharing/webhook_dialog.h"

#include "protocol/public_events.h"
#include "ui/sharing/copy_field.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>

namespace tiffin::ui {

WebhookDialog::WebhookDialog(Client& client, const Webhook& webhook, QWidget* parent)
    : FormDialog(webhook.id ? tr("Edit webhook") : tr("New webhook"),
                 webhook.id ? tr("Save") : tr("Add webhook"), parent),
      m_client(client),
      m_id(webhook.id)
{
    setObjectName("webhookDialog");
    setMinimumWidth(620);
    m_url =
        form().addText("url", tr("Address"), webhook.url, tr("Each event is posted to it as signed JSON."));
    m_url->setPlaceholderText("https://shop.example.com/hooks/tiffin");
    m_description = form().addText("description", tr("Description"), webhook.description);
    m_everything = form().addRow(tr("Events"), new QCheckBox(tr("Every event")));
    m_everything->setObjectName("everything");
    m_everything->setChecked(webhook.types.empty());
    auto* choice = form().addRow({}, makeTypeChoice(webhook.types));
    form().setRowVisible(choice, !webhook.types.empty());
    connect(m_everything, &QCheckBox::toggled, this,
            [this, choice](bool all) { form().setRowVisible(choice, !all); });
    connect(this, &FormDialog::submitted, this, &WebhookDialog::save);
}

QWidget* WebhookDialog::makeTypeChoice(const std::vector<QString>& chosen)
{
    constexpr int rows = 7;
    auto* choice = new QWidget;
    auto* grid = new QGridLayout(choice);
    grid->setContentsMargins({});
    for (const auto& type : publicEventTypes()) {
        const auto index = static_cast<int>(m_types.size());
        auto* box = m_types.emplace_back(new QCheckBox(type));
        box->setObjectName(type);
        box->setChecked(std::ranges::count(chosen, type) > 0);
        grid->addWidget(box, index % rows, index / rows);
    }
    return choice;
}

void WebhookDialog::save()
{
    std::vector<QString> types;
    for (const auto* box : m_types) {
        if (box->isChecked() && !m_everything->isChecked())
            types.push_back(box->objectName());
    }
    form().require(m_url, tr("A webhook needs an address."));
    form().check(m_everything->isChecked() || !types.empty(), m_everything, tr("Choose at least one event."));
    if (form().hasErrors())
        return;
    if (m_id) {
        return send(m_client, Actor::administrator(),
                    EditWebhook{m_id, m_url->text(), m_description->text(), types},
                    [this](Done) { emit saved(m_id); });
    }
    send(m_client, Actor::administrator(), AddWebhook{m_url->text(), m_description->text(), types},
         [this](const AddedWebhook& added) {
             showSecretOnce(tr("The webhook's signing secret"),
                            tr("Copy it now: it is shown only this once. The other system checks each call's "
                               "signature with it, by any Standard Webhooks library."),
                            added.secret, parentWidget());
             emit saved(added.id);
         });
}

} // namespace tiffin::ui
