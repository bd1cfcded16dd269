#include "ui/sharing/accounts_page.h"

#include "core/stock_names.h"
#include "ui/sharing/account_dialog.h"
#include "ui/sharing/copy_field.h"
#include "ui/sharing/pairing_dialog.h"
#include "ui/sharing/words.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace tiffin::ui {

AccountsPage::AccountsPage(Client& client)
    : FormPage(tr("Accounts"), tr("Who may reach this city from another device")),
      m_client(client),
      m_accounts(new ListPanel("accounts", tr("Find an account"),
                               {{tr("Name")},
                                {tr("Role"), 160},
                                {tr("Confined to")},
                                {tr("Login")},
                                {tr("Devices"), 96, Qt::AlignRight}})),
      m_devicesTitle(new Label({}, TextStyle::Strong)),
      m_devices(new ListPanel("devices", tr("Find a device"),
                              {{tr("Device")}, {tr("Came in by"), 160}, {tr("Since"), 190}})),
      m_refresher(this, 250ms, [this] { refresh(); })
{
    addTools();
    body().addWidget(m_accounts, 3);
    body().addWidget(m_devicesTitle);
    body().addWidget(m_devices, 2);
    setFocusProxy(m_accounts);
    m_accounts->searchInPlace();
    m_devices->searchInPlace();
    m_accounts->table().setEmptyState(
        {Icon::Key, tr("No accounts yet"),
         tr("Add one for each person, screen and system that calls from elsewhere.")});
    connect(&m_accounts->table(), &RecordTable::chosenChanged, this, [this] {
        m_devices->table().setRows({});
        refreshDevices();
    });
    followRows<Account>(m_refresher, client);
}

void AccountsPage::addTools()
{
    connect(addButton("pairPhone", tr("Pair a phone"), Icon::Phone), &QPushButton::clicked, this, [this] {
        chooseAndPair<Courier>(tr("Pair a courier's phone"), tr("Courier"),
                               tr("Add a courier first, under Couriers."));
    });
    connect(addButton("pairTablet", tr("Pair a tablet"), Icon::Restaurant), &QPushButton::clicked, this,
            [this] {
                chooseAndPair<Restaurant>(tr("Pair a restaurant's tablet"), tr("Restaurant"),
                                          tr("Add a restaurant first, under Restaurants."));
            });
    connect(addButton("addAccount", tr("Add account"), Icon::Plus, Variant::Primary), &QPushButton::clicked,
            this, [this] { edit({}); });
    m_accounts->addEdit("editAccount", onAccount(&AccountsPage::edit));
    m_accounts->addRowTool(makeFormButton("pairDevice", tr("Pair a device"), Icon::QrCode),
                           onAccount(&AccountsPage::pair));
    m_accounts->addRowTool(makeFormButton("issueKey", tr("New API key"), Icon::Key),
                           onAccount(&AccountsPage::issueKey));
    m_accounts->addRemove("removeAccount", tr("Remove"), onAccount(&AccountsPage::remove));
    m_devices->addRemove("revokeKey", tr("Revoke"), [this](std::int64_t id) { revoke({id}); });
}

ListPanel::RowAction AccountsPage::onAccount(void (AccountsPage::*act)(const Account&))
{
    return [this, act](std::int64_t id) {
        if (const auto* account = m_client.view().rows<Account>().find(AccountId{id}))
            (this->*act)(*account);
    };
}

void AccountsPage::refresh()
{
    m_client.send(Actor::administrator(), ListAccounts{}, this,
                  [this](const Result<std::vector<AccountEntry>>& accounts) {
                      if (!accounts)
                          return toast().refuse(accounts.error());
                      std::vector<RecordRow> rows;
                      rows.reserve(accounts->size());
                      for (const auto& account : *accounts)
                          rows.push_back(rowOf(account));
                      m_accounts->table().setRows(std::move(rows));
                      if (m_justSaved && std::ranges::count(*accounts, *m_justSaved, &AccountEntry::id) > 0)
                          m_accounts->reveal(std::exchange(m_justSaved, std::nullopt)->value);
                      else if (!m_accounts->table().chosen() && !accounts->empty())
                          m_accounts->table().choose(accounts->front().id.value);
                      refreshDevices();
                  });
}

RecordRow AccountsPage::rowOf(const AccountEntry& account) const
{
    RecordCell scope =
        account.allCities ? RecordCell{tr("All cities")} : RecordCell{tr("The whole city"), Tone::Neutral};
    if (account.restaurantId)
        scope = {Wording::restaurant(*account.restaurantId, m_client.view())};
    else if (account.courierId)
        scope = {Wording::courier(*account.courierId, m_client.view())};
    RecordCell login{account.login.value_or(QString())};
    if (account.login && !account.hasPassword)
        login = {Wording::dotted({*account.login, tr("no password")}), Tone::Neutral};
    return {account.id.value,
            {{shownName(account.name)},
             {.text = AccessWording::of(account.kind), .rank = static_cast<int>(account.kind)},
             scope,
             login,
             account.keys > 0 ? RecordCell{.text = locale().toString(account.keys), .rank = account.keys}
                              : RecordCell{tr("None"), Tone::Neutral}}};
}

void AccountsPage::refreshDevices()
{
    const auto* account =
        m_client.view().rows<Account>().find(AccountId{m_accounts->table().chosen().value_or(0)});
    m_devicesTitle->setText(account ? tr("Devices and keys of %1").arg(account->name)
                                    : tr("Devices and keys"));
    m_devices->table().setEmptyState({Icon::Phone,
                                      account ? tr("Nothing is signed in") : tr("No account is chosen"),
                                      account ? tr("Pair a device, or make an API key for a program.")
                                              : tr("Choose one above to see what is signed in to it.")});
    if (!account)
        return;
    m_client.send(Actor::administrator(), ListKeys{account->id}, this,
                  [this, id = account->id](const Result<std::vector<KeyEntry>>& keys) {
                      if (!keys || m_accounts->table().chosen() != id.value)
                          return;
                      std::vector<RecordRow> rows;
                      for (const auto& key : *keys) {
                          rows.push_back({key.id.value,
                                          {key.device.isEmpty() ? RecordCell{tr("Unnamed"), Tone::Neutral}
                                                                : RecordCell{shownName(key.device)},
                                           {AccessWording::of(key.origin)},
                                           {.text = AccessWording::moment(key.madeAt, m_client.view().city()),
                                            .rank = key.id.value}}});
                      }
                      m_devices->table().setRows(std::move(rows));
                  });
}

void AccountsPage::edit(const Account& account)
{
    auto* dialog = new AccountDialog(m_client, account, this);
    connect(dialog, &AccountDialog::saved, this, [this](const Account& saved) {
        m_justSaved = saved.id;
        m_refresher.refreshNow();
    });
    dialog->open();
}

void AccountsPage::pair(const Account& account)
{
    (new PairingDialog(m_client, account, this))->open();
}

// lupdate would take `class Row` for the class of the text.
template <typename Row>
void AccountsPage::chooseAndPair(const QString& title, const QString& label, const QString& ifNone)
{
    if (m_client.view().rows<Row>().empty())
        return toast().tell(ifNone, Tone::Warning);
    auto* dialog = new FormDialog(title, tr("Show the code"), this);
    dialog->setObjectName("pairChoiceDialog");
    auto* choice = dialog->form().addRow(label, makeRowChoice<Row>("whose", m_client.view()));
    connect(dialog, &FormDialog::submitted, this, [this, dialog, choice] {
        const auto* row =
            m_client.view().rows<Row>().find(decltype(Row::id){choice->currentData().toLongLong()});
        dialog->accept();
        if (row)
            (new PairingDialog(m_client, *row, this))->open();
    });
    dialog->open();
}

void AccountsPage::issueKey(const Account& account)
{
    auto* dialog = new FormDialog(tr("New API key for %1").arg(account.name), tr("Make the key"), this);
    dialog->setObjectName("keyDialog");
    auto* device = dialog->form().addText("device", tr("Used by"), {},
                                          tr("Such as Web shop, so that you know which to revoke."));
    connect(dialog, &FormDialog::submitted, this, [this, dialog, device, account] {
        if (!dialog->form().require(device, tr("Say what will use the key.")))
            return;
        dialog->send(m_client, Actor::administrator(), IssueKey{account.id, device->text()},
                     [this, name = account.name](const IssuedKey& issued) {
                         showSecretOnce(
                             tr("API key for %1").arg(name),
                             tr("Copy it now: it is shown only this once. A program sends it in the "
                                "header Authorization, after the word Bearer."),
                             issued.key, this);
                     });
    });
    dialog->open();
}

void AccountsPage::remove(const Account& account)
{
    auto* dialog = new ConfirmDialog(
        tr("Remove %1?").arg(account.name),
        tr("Its devices are signed out at once, and its keys stop working. What it did keeps its name."),
        tr("Remove account"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, id = account.id] {
        dialog->send(m_client, Actor::administrator(), RemoveAccount{id});
    });
    dialog->open();
}

void AccountsPage::revoke(KeyId key)
{
    const auto& devices = m_devices->table().records();
    auto* dialog = new ConfirmDialog(
        tr("Revoke %1?").arg(devices.cellAt(devices.index(devices.rowOf(key.value), 0)).text),
        tr("It is signed out at once. The account's other devices go on working."), tr("Revoke"), this);
    connect(dialog, &FormDialog::submitted, this,
            [this, dialog, key] { dialog->send(m_client, Actor::administrator(), RevokeKey{key}); });
    dialog->open();
}

} // namespace tiffin::ui
