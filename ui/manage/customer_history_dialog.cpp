#include "ui/manage/customer_history_dialog.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/forms/page.h"
#include "ui/forms/record_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>

namespace tiffin::ui {

CustomerHistoryDialog::CustomerHistoryDialog(Client& client, Actor actor, CustomerId customer,
                                             const QString& name, QWidget* parent)
    : Dialog(parent),
      m_client(client),
      m_actor(std::move(actor)),
      m_customer(customer),
      m_page(new FormPage(name, tr("Reading their orders…"))),
      m_gaps(new Label),
      m_table(new RecordTable({{tr("Placed"), 160},
                               {tr("City"), 170},
                               {tr("Order"), 76},
                               {tr("Restaurant")},
                               {tr("Status"), 130},
                               {tr("Total"), 120, Qt::AlignRight}}))
{
    setObjectName("customerHistory");
    setWindowTitle(tr("Order history"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(960, 540).boundedTo(screen()->availableSize() - QSize(20, 48)));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_page);
    m_gaps->setObjectName("historyGaps");
    m_gaps->setTone(Tone::Danger);
    m_gaps->setWordWrap(true);
    m_gaps->hide();
    m_table->setObjectName("history");
    m_table->setAccessibleName(tr("Order history"));
    // Sorting the pages that happen to be loaded would pass for sorting them all.
    m_table->setSortingEnabled(false);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_page->body().addWidget(m_gaps);
    m_page->body().addWidget(m_table, 1);
    connect(m_page->addButton("readAgain", tr("Read again"), Icon::Repeat), &QPushButton::clicked, this,
            &CustomerHistoryDialog::reload);
    connect(m_page->addButton("close", tr("Close")), &QPushButton::clicked, this, &QDialog::reject);
    const auto* bar = m_table->verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (m_history.next && value >= bar->maximum() - bar->pageStep())
            ask(std::exchange(m_history.next, std::nullopt));
    });
    m_table->setFocus();
    reload();
}

void CustomerHistoryDialog::reload()
{
    m_history = {};
    ask(std::nullopt);
}

void CustomerHistoryDialog::ask(std::optional<QString> cursor)
{
    constexpr int ordersPerPage = 100;
    m_client.send(m_actor, GetCustomerHistory{m_customer, ordersPerPage, std::move(cursor)}, this,
                  [this, reading = ++m_readings](Result<CustomerHistoryPage> page) {
                      if (reading != m_readings)
                          return;
                      if (page)
                          return take(std::move(*page));
                      m_gaps->setText(page.error().message);
                      m_gaps->show();
                  });
}

void CustomerHistoryDialog::take(CustomerHistoryPage page)
{
    std::ranges::move(page.items, std::back_inserter(m_history.items));
    m_history.next = page.next;
    m_history.directoryReached = m_history.directoryReached && page.directoryReached;
    for (const auto& city : page.cities) {
        const auto known = std::ranges::find(m_history.cities, city.id, &CustomerCity::id);
        if (known == m_history.cities.end())
            m_history.cities.push_back(city);
        else
            known->reached = known->reached && city.reached;
    }
    present();
}

void CustomerHistoryDialog::present()
{
    QStringList names;
    QStringList gaps;
    for (const auto& city : m_history.cities) {
        names << city.name;
        if (!city.reached)
            gaps << tr("%1 cannot be reached, so its orders are missing here.").arg(city.name);
    }
    if (!m_history.directoryReached)
        gaps << tr("The directory cannot be reached, so orders in other cities may be missing.");
    m_gaps->setText(gaps.join(u' '));
    m_gaps->setHidden(gaps.isEmpty());
    m_page->setSubtitle(tr("Orders in %1, newest first. Times are each city's own.")
                            .arg(locale().createSeparatedList(names)));

    std::vector<RecordRow> rows;
    rows.reserve(m_history.items.size());
    for (const auto& order : m_history.items) {
        const auto chip = chipOf(order.status);
        const Money total{order.total, Currency::fromCode(order.currency).value_or(Currency())};
        const auto placed = localTime({.timeZone = order.timeZone}, order.placedAt);
        rows.push_back({std::ssize(rows) + 1,
                        {{localMoment(placed, DateForm::Date)},
                         {order.city},
                         {Wording::orderNumber(order.number), Tone::Neutral},
                         {order.restaurant},
                         {chip.text, chip.tone, chip.icon},
                         {Wording::money(total)}}});
    }
    m_table->setEmptyState({Icon::Receipt, tr("No orders yet"), tr("Take their first with Ctrl+N.")});
    m_table->setRows(std::move(rows));
}

} // namespace tiffin::ui
