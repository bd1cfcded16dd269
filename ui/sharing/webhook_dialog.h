#pragma once

#include "protocol/webhooks.h"
#include "ui/forms/form_dialog.h"

class QCheckBox;

namespace tiffin::ui {

/// Adds a webhook and shows its secret, or edits one that has an id.
class WebhookDialog : public FormDialog {
    Q_OBJECT

public:
    WebhookDialog(Client& client, const Webhook& webhook, QWidget* parent);

signals:
    void saved(tiffin::WebhookId id);

private:
    QWidget* makeTypeChoice(const std::vector<QString>& chosen);
    void save();

    Client& m_client;
    WebhookId m_id;
    QLineEdit* m_url;
    QLineEdit* m_description;
    QCheckBox* m_everything;
    std::vector<QCheckBox*> m_types;
};

} // namespace tiffin::ui
