#pragma once

#include "protocol/access.h"
#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

/// The city's accounts, above the devices of the chosen one.
class AccountsPage : public FormPage {
    Q_OBJECT

public:
    explicit AccountsPage(Client& client);

private:
    void addTools();
    ListPanel::RowAction onAccount(void (AccountsPage::*act)(const Account&));
    void refresh();
    void refreshDevices();
    RecordRow rowOf(const AccountEntry& account) const;

    void edit(const Account& account);
    void pair(const Account& account);
    template <class Row>
    void chooseAndPair(const QString& title, const QString& label, const QString& ifNone);
    void issueKey(const Account& account);
    void remove(const Account& account);
    void revoke(KeyId key);

    Client& m_client;
    ListPanel* m_accounts;
    Label* m_devicesTitle;
    ListPanel* m_devices;
    /// To choose once it is listed.
    std::optional<AccountId> m_justSaved;
    Refresher m_refresher;
};

} // namespace tiffin::ui
