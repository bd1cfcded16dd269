#pragma once

#include "protocol/webhooks.h"
#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

/// The city's webhooks, above the recent deliveries of the chosen one.
class WebhooksPage : public FormPage {
    Q_OBJECT

public:
    explicit WebhooksPage(Client& client);

private:
    const Webhook* chosen() const;
    ListPanel::RowAction onChosen(void (WebhooksPage::*act)(const Webhook&));
    void refresh();
    void refreshDeliveries();
    RecordRow rowOf(const Webhook& webhook) const;
    RecordRow rowOf(const Delivery& delivery) const;

    void edit(const Webhook& webhook);
    void test(const Webhook& webhook);
    void toggle(const Webhook& webhook);
    void remove(const Webhook& webhook);
    template <Message M>
    void command(M message);

    Client& m_client;
    std::vector<Webhook> m_known;
    ListPanel* m_webhooks;
    QPushButton* m_switch;
    ListPanel* m_deliveries;
    /// To choose once it is listed.
    std::optional<WebhookId> m_justSaved;
    Refresher m_refresher;
};

} // namespace tiffin::ui
