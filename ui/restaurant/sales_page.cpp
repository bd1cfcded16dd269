#include "ui/restaurant/sales_page.h"

#include "hours/business_day.h"
#include "ui/bills/bill_dialog.h"
#include "ui/bills/closing_panel.h"
#include "ui/bills/closing_words.h"
#include "ui/bills/till_wording.h"
#include "ui/forms/page.h"
#include "ui/forms/wrapping_row.h"
#include "ui/manage/fields.h"
#include "ui/printing/slip_actions.h"
#include "ui/restaurant/receipt_dialog.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/label.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDateEdit>
#include <QPushButton>
#include <QStackedWidget>

namespace tiffin::ui {

namespace {

RecordCell amountCell(Money amount, std::optional<Tone> tone = {})
{
    return {amount.minor == 0 && tone ? QString() : Wording::money(amount), tone, {}, amount.minor};
}

RecordCell clockCell(std::optional<Time> time, const City& city)
{
    return {Wording::clock(time.value_or(Time()), city),
            Tone::Neutral,
            {},
            time.value_or(Time()).time_since_epoch().count()};
}

} // namespace

SalesPage::SalesPage(Client& client, Toast& toast)
    : m_client(client),
      m_toast(toast),
      m_segments(new QButtonGroup(this)),
      m_day(makeDateField("day", {})),
      m_span(mutedLabel()),
      m_sheets(new QStackedWidget),
      m_closing(new ClosingPanel),
      m_orders(new ListPanel("endedOrders", tr("Find by number or customer"),
                             {{tr("Order"), 90},
                              {tr("Ended"), 80},
                              {tr("Customer")},
                              {tr("Kind"), 110},
                              {tr("Outcome"), 130},
                              {tr("Payment"), 110},
                              {tr("Total"), 120, Qt::AlignRight},
                              {tr("Refunded"), 120, Qt::AlignRight},
                              {tr("Owed back"), 120, Qt::AlignRight}})),
      m_bills(new ListPanel("paidBills", tr("Find by number or table"),
                            {{tr("Bill"), 90},
                             {tr("Paid"), 80},
                             {tr("Table")},
                             {tr("Methods")},
                             {tr("Total"), 120, Qt::AlignRight},
                             {tr("Tips"), 120, Qt::AlignRight},
                             {tr("Refunded"), 120, Qt::AlignRight}})),
      // A report reads a whole day, so a busy evening does not ask for one at each sale.
      m_refresher(this, 5s, [this] { reload(); })
{
    for (auto* sheet : std::initializer_list<QWidget*>{m_closing, m_orders, m_bills})
        m_sheets->addWidget(sheet);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(makeBar());
    column->addWidget(m_sheets, 1);
    setFocusProxy(m_closing);
    setUpLists();
    connect(&client, &Client::eventApplied, this, &SalesPage::note);
    connect(&client, &Client::viewReset, this, &SalesPage::startAfresh);
    lockInThePast(client, m_segments->button(static_cast<int>(Sheet::Report)));
    startAfresh();
}

void SalesPage::startAfresh()
{
    // A closing report is of the whole day, and so would show a past moment's future.
    if (m_client.isRewound() && m_sheets->currentWidget() == m_closing) {
        m_segments->button(static_cast<int>(Sheet::Orders))->setChecked(true);
        m_sheets->setCurrentWidget(m_orders);
    }
    isVisible() ? m_refresher.refreshNow() : m_refresher.markDirty();
}

void SalesPage::setRestaurant(RestaurantId restaurant)
{
    if (std::exchange(m_restaurant, restaurant) == restaurant)
        return;
    const QSignalBlocker quiet(m_day);
    m_day->setDate(m_today = today());
    m_report.reset();
    m_ended.clear();
    m_paid.clear();
    presentLists();
    isVisible() ? m_refresher.refreshNow() : m_refresher.markDirty();
}

void SalesPage::showSheet(Sheet sheet)
{
    if (sheet == Sheet::Report && m_client.isRewound())
        sheet = Sheet::Orders;
    const int index = static_cast<int>(sheet);
    m_segments->button(index)->setChecked(true);
    m_sheets->setCurrentIndex(index);
    setFocusProxy(m_sheets->currentWidget());
    setFocus();
    m_refresher.refreshNow();
}

QLayout* SalesPage::makeBar()
{
    auto* bar = new WrappingRow;
    bar->setSpacing(6);
    const std::array<std::pair<const char*, QString>, 3> sheets{{{"reportSheet", tr("Closing report")},
                                                                 {"ordersSheet", tr("Past orders")},
                                                                 {"billsSheet", tr("Paid bills")}}};
    for (int index = 0; const auto& [name, title] : sheets) {
        auto* segment = makeFormButton(name, title, {}, Variant::Segment);
        segment->setCheckable(true);
        segment->setChecked(index == 0);
        m_segments->addButton(segment, index++);
        bar->addWidget(segment);
    }
    connect(m_segments, &QButtonGroup::idClicked, this,
            [this](int index) { showSheet(static_cast<Sheet>(index)); });
    bar->addSpacing(16);
    addDayPicker(*bar);
    bar->addWidget(m_span, 1);
    for (const bool asPdf : {false, true}) {
        auto* button = asPdf ? makeFormButton("saveReport", tr("Save as PDF"), Icon::Download)
                             : makeFormButton("printReport", tr("Print the report"), Icon::Printer);
        connect(button, &QPushButton::clicked, this, [this, asPdf] { printReport(asPdf); });
        connect(m_sheets, &QStackedWidget::currentChanged, button,
                [button](int index) { button->setVisible(index == 0); });
        bar->addWidget(button);
    }
    return bar;
}

void SalesPage::addDayPicker(QBoxLayout& bar)
{
    auto* earlier = makeFormButton("dayBefore", {}, Icon::ChevronLeft);
    auto* later = makeFormButton("dayAfter", {}, Icon::ChevronRight);
    auto* present = makeFormButton("today", tr("Today"));
    earlier->setAccessibleName(tr("The day before"));
    later->setAccessibleName(tr("The day after"));
    m_day->setAccessibleName(tr("Business day"));
    for (auto* part : std::initializer_list<QWidget*>{earlier, m_day, later, present})
        bar.addWidget(part);
    bar.addSpacing(6);
    connect(earlier, &QPushButton::clicked, this, [this] { m_day->setDate(m_day->date().addDays(-1)); });
    connect(later, &QPushButton::clicked, this,
            [this] { m_day->setDate(std::min(m_day->date().addDays(1), today())); });
    connect(present, &QPushButton::clicked, this, [this] { m_day->setDate(today()); });
    connect(m_day, &QDateEdit::dateChanged, &m_refresher, &Refresher::refreshNow);
}

void SalesPage::setUpLists()
{
    m_orders->table().setEmptyState({Icon::Receipt, tr("No order ended on this day"),
                                     tr("Choose another day. Live orders are in the Orders tab.")});
    m_bills->table().setEmptyState({Icon::Dining, tr("No bill was paid on this day"),
                                    tr("Choose another day. Open bills are in the Dining view.")});
    const auto offer = [this](ListPanel& list, const char* name,
                              const std::function<QDialog*(std::int64_t)>& dialogFor) {
        const auto open = [this, dialogFor](std::int64_t id) {
            if (m_client.isRewound())
                return;
            auto* dialog = dialogFor(id);
            connect(dialog, &QDialog::finished, &m_refresher, &Refresher::refreshNow);
            dialog->open();
        };
        list.searchInPlace();
        auto* button = makeFormButton(name, tr("Open or refund"), Icon::Receipt);
        list.addRowTool(button, open);
        lockInThePast(m_client, button);
        connect(&list.table(), &RecordTable::opened, this, open);
    };
    offer(*m_orders, "openOrder", [this](std::int64_t id) {
        const auto& ended =
            *std::ranges::find(m_ended, id, [](const EndedOrder& each) { return each.order.id.value; });
        return new ReceiptDialog(m_client, ended.order, ended.customerName, this);
    });
    offer(*m_bills, "openBill", [this](std::int64_t id) {
        return new BillDialog(
            m_client, *std::ranges::find(m_paid, id, [](const PaidBill& each) { return each.bill.id.value; }),
            this);
    });
}

QDate SalesPage::today() const
{
    const auto* restaurant = m_client.view().restaurants().find(m_restaurant);
    return hours::businessDayAt(m_client.now(), restaurant ? *restaurant : Restaurant(),
                                m_client.view().city())
        .date;
}

void SalesPage::note(const Event& event)
{
    const auto noteIfOver = [this](const auto& row) {
        if (row.restaurantId == m_restaurant && !row.isLive())
            m_refresher.markDirty();
    };
    event.forEachPut<Order>(noteIfOver);
    event.forEachPut<Visit>(noteIfOver);
}

template <Message M, class Item>
void SalesPage::readAll(M query, std::vector<Item> gathered, std::vector<Item> SalesPage::* list, int asked)
{
    query.limit = M::mostAtOnce;
    m_client.send(
        Actor::restaurant(m_restaurant), query, this,
        [this, query, list, asked, gathered = std::move(gathered)](const Result<Paged<Item>>& page) mutable {
            if (asked != m_asked)
                return;
            if (!page)
                return m_toast.refuse(page.error());
            gathered.insert(gathered.end(), page->items.begin(), page->items.end());
            query.cursor = page->next;
            if (page->next)
                return readAll(query, std::move(gathered), list, asked);
            this->*list = std::move(gathered);
            presentLists();
        });
}

void SalesPage::reload()
{
    const auto* restaurant = m_client.view().restaurants().find(m_restaurant);
    if (!restaurant)
        return;
    // A screen that is left on today is on today the next morning too.
    if (std::exchange(m_today, today()) == m_day->date()) {
        const QSignalBlocker quiet(m_day);
        m_day->setDate(m_today);
    }
    const auto& city = m_client.view().city();
    const auto span = hours::businessDayOn(m_day->date(), *restaurant, city);
    m_span->setText(tr("%1, from %2 to %3 the next day")
                        .arg(QLocale().dayName(span.date.dayOfWeek()), Wording::clock(span.from, city),
                             Wording::clock(span.until, city)));
    m_span->setMinimumWidth(m_span->sizeHint().width());
    const auto day = span.date.toString(Qt::ISODate);
    const int asked = ++m_asked;
    if (m_sheets->currentWidget() == m_orders)
        return readAll(ListEndedOrders{m_restaurant, day}, {}, &SalesPage::m_ended, asked);
    if (m_sheets->currentWidget() == m_bills)
        return readAll(ListPaidBills{m_restaurant, day}, {}, &SalesPage::m_paid, asked);
    m_client.send(Actor::restaurant(m_restaurant), GetClosingReport{m_restaurant, day}, this,
                  [this, asked](const Result<ClosingReport>& report) {
                      if (!report)
                          return m_toast.refuse(report.error());
                      if (asked == m_asked)
                          m_closing->present(m_report.emplace(*report));
                  });
}

void SalesPage::presentLists()
{
    const auto present = [this](ListPanel& list, const auto& items) {
        std::vector<RecordRow> rows;
        rows.reserve(items.size());
        for (const auto& item : items)
            rows.push_back(rowOf(item));
        list.table().setRows(std::move(rows));
    };
    present(*m_orders, m_ended);
    present(*m_bills, m_paid);
}

RecordRow SalesPage::rowOf(const EndedOrder& ended) const
{
    const auto& order = ended.order;
    const auto outcome = chipOf(order.status);
    return {order.id.value,
            {{.text = Wording::orderNumber(order.number), .rank = order.number},
             clockCell(order.closedAt, m_client.view().city()),
             {ended.customerName},
             {Wording::of(order.kind), Tone::Neutral},
             {outcome.text, outcome.tone, outcome.icon},
             {order.payment == Payment::CashDue ? tr("Cash") : Wording::of(order.payment), Tone::Neutral},
             amountCell(order.total),
             amountCell(ended.refunded, Tone::Neutral),
             amountCell(ended.owed, Tone::Warning)}};
}

RecordRow SalesPage::rowOf(const PaidBill& paid) const
{
    QStringList methods;
    for (const auto& part : paid.bill.parts)
        methods << (part.method ? TillWording::of(*part.method) : QString());
    methods.removeDuplicates();
    return {paid.bill.id.value,
            {{.text = Wording::orderNumber(paid.number), .rank = paid.number},
             clockCell(paid.bill.closedAt, m_client.view().city()),
             {paid.tables},
             {Wording::dotted(methods), Tone::Neutral},
             amountCell(paid.bill.total),
             amountCell(tipsOn(paid.bill), Tone::Neutral),
             amountCell(paid.refunded, Tone::Warning)}};
}

void SalesPage::printReport(bool asPdf)
{
    const auto* restaurant = m_client.view().restaurants().find(m_restaurant);
    if (!restaurant || !m_report)
        return;
    const auto slip = ClosingWords(*m_report).slip(restaurant->name, m_client.view().city());
    if (asPdf)
        saveSlipAsPdf(slip, this);
    else
        ui::printReport(m_client, Actor::restaurant(m_restaurant), m_restaurant, slip, this);
}

} // namespace tiffin::ui
