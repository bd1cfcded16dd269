#include "ui/manage/customers_page.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/manage/customer_dialog.h"
#include "ui/manage/customer_history_dialog.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>

namespace tiffin::ui {

namespace {

constexpr int customersPerPage = 100;

} // namespace

CustomersPage::CustomersPage(Client& client)
    : FormPage(tr("Customers"), tr("Newest first. A first order adds its customer.")),
      m_client(client),
      m_actor(client.caller().kind == AccountKind::Administrator ? Actor::administrator()
                                                                 : Actor::dispatcher()),
      m_list(new ListPanel("customers", tr("Find by name, phone or saved address"),
                           {{tr("Name")},
                            {tr("Phone"), 150},
                            {tr("Saved address")},
                            {tr("Note")},
                            {tr("Orders"), 76, Qt::AlignRight},
                            {tr("Last order"), 120}}))
{
    addTools();
    body().addWidget(m_list, 1);
    setFocusProxy(m_list);
    // Sorting the pages that happen to be loaded would pass for sorting them all.
    m_list->table().setSortingEnabled(false);
    m_list->table().horizontalHeader()->setSectionsClickable(false);
    connect(&m_list->search(), &QLineEdit::textChanged, this, [this] { reload(0); });
    const auto* bar = m_list->table().verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (value >= bar->maximum() - bar->pageStep())
            loadMore();
    });
    connect(&client, &Client::viewReset, this, [this] { reload(m_entries.size()); });
}

void CustomersPage::showOnly(CustomerId customer, const QString& phone)
{
    m_toChoose = customer;
    m_list->search().setText(phone);
    m_list->table().setFocus();
}

void CustomersPage::showEvent(QShowEvent*)
{
    reload(m_entries.size());
}

void CustomersPage::addTools()
{
    const auto onEntry = [this](void (CustomersPage::*act)(const CustomerEntry&)) {
        return [this, act](std::int64_t id) {
            if (const auto* entry = entryOf(id))
                (this->*act)(*entry);
        };
    };
    connect(addButton("addCustomer", tr("Add customer"), Icon::Plus, Variant::Primary), &QPushButton::clicked,
            this, [this] { edit({}); });
    m_list->addRowTool(makeFormButton("showHistory", tr("History"), Icon::Receipt),
                       onEntry(&CustomersPage::showHistory));
    m_list->addEdit("editCustomer", onEntry(&CustomersPage::edit));
    if (m_actor.role == Role::Administrator)
        m_list->addRemove("eraseCustomer", tr("Erase"), onEntry(&CustomersPage::erase));
}

void CustomersPage::reload(std::size_t wanted)
{
    m_next.reset();
    ask({++m_readings, wanted}, std::nullopt);
}

void CustomersPage::loadMore()
{
    if (m_next)
        ask({++m_readings, 0, m_entries}, std::exchange(m_next, std::nullopt));
}

void CustomersPage::ask(Reading reading, std::optional<QString> cursor)
{
    m_client.send(m_actor, ListCustomers{m_list->search().text(), customersPerPage, std::move(cursor)}, this,
                  [this, reading = std::move(reading)](Result<Paged<CustomerEntry>> page) mutable {
                      if (reading.number != m_readings)
                          return;
                      if (!page)
                          return toast().refuse(page.error());
                      std::ranges::move(page->items, std::back_inserter(reading.entries));
                      if (page->next && reading.entries.size() < reading.wanted)
                          return ask(std::move(reading), page->next);
                      m_entries = std::move(reading.entries);
                      m_next = page->next;
                      present();
                  });
}

void CustomersPage::present()
{
    std::vector<RecordRow> rows;
    rows.reserve(m_entries.size());
    for (const auto& entry : m_entries) {
        const auto day = localTime(m_client.view().city(), entry.lastOrderAt.value_or(Time())).date();
        rows.push_back({entry.id.value,
                        {{entry.name},
                         {entry.phone},
                         {entry.address, Tone::Neutral},
                         {entry.note, Tone::Neutral},
                         {locale().toString(entry.orders)},
                         {entry.lastOrderAt ? localDate(day, DateForm::Date) : QString(), Tone::Neutral}}});
    }
    m_list->table().setEmptyState(
        m_list->search().text().isEmpty()
            ? EmptyState{Icon::Person, tr("No customers yet"),
                         tr("Each appears with their first order. Add a regular here to save their address.")}
            : EmptyState{Icon::Search, tr("No customer matches"),
                         tr("Try part of a name or of a phone number.")});
    m_list->table().setRows(std::move(rows));
    if (const auto customer = std::exchange(m_toChoose, std::nullopt))
        m_list->table().choose(customer->value);
}

const CustomerEntry* CustomersPage::entryOf(std::int64_t id) const
{
    const auto found = std::ranges::find(m_entries, CustomerId{id}, &CustomerEntry::id);
    return found == m_entries.end() ? nullptr : &*found;
}

void CustomersPage::edit(const CustomerEntry& customer)
{
    auto* dialog = new CustomerDialog(m_client, m_actor, customer, this);
    connect(dialog, &CustomerDialog::saved, this, [this, isNew = !customer.id](CustomerId id) {
        m_toChoose = id;
        if (isNew)
            m_list->search().clear();
        reload(m_entries.size());
    });
    dialog->open();
}

void CustomersPage::showHistory(const CustomerEntry& customer)
{
    (new CustomerHistoryDialog(m_client, m_actor, customer.id, customer.name, this))->open();
}

void CustomersPage::erase(const CustomerEntry& customer)
{
    auto* dialog = new ConfirmDialog(tr("Erase this customer?"),
                                     tr("The name, phone, addresses and notes of %1 are erased everywhere in "
                                        "this city, and cannot be brought back. "
                                        "Their orders stay, without those details.")
                                         .arg(customer.name),
                                     tr("Erase customer"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, id = customer.id] {
        dialog->send(m_client, m_actor, EraseCustomer{id}, [this](Done) { reload(m_entries.size()); });
    });
    // Afterwards nothing here leads to their other cities.
    m_client.send(
        m_actor, GetCustomerHistory{customer.id, 1}, dialog,
        [this, dialog, phone = customer.phone](const Result<CustomerHistoryPage>& history) {
            QStringList others;
            for (const auto& city : history.value_or(CustomerHistoryPage()).cities) {
                if (city.id != m_client.view().city().id)
                    others << city.name;
            }
            if (!others.isEmpty()) {
                dialog->addParagraph(
                    tr("They also have a record in %1, under %2. That stays until it is erased there.")
                        .arg(locale().createSeparatedList(others), phone));
            }
        });
    dialog->open();
}

} // namespace tiffin::ui
