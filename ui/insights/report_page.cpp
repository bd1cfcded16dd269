#include "ui/insights/report_page.h"

#include "ui/dispatch/desk.h"
#include "ui/insights/filter_strip.h"
#include "ui/insights/orders_behind.h"
#include "ui/insights/report_board.h"
#include "ui/insights/report_choice.h"
#include "ui/insights/report_source.h"

#include "ui/widgets/wording.h"

#include <QBoxLayout>

#include <QProgressBar>
#include <QPushButton>

namespace tiffin::ui {

ReportPage::ReportPage(Desk& desk, ReportChoice& choice, std::optional<ReportKind> kind, const QString& title,
                       QWidget* parent)
    : QStackedWidget(parent),
      m_desk(desk),
      m_choice(choice),
      m_kind(kind),
      m_form(new FormPage(title, {})),
      m_filters(new FilterStrip(choice, kind.has_value())),
      m_busy(new QProgressBar),
      m_board(new ReportBoard)
{
    m_busy->setObjectName("reportBusy");
    m_busy->setAccessibleName(tr("Working out the report"));
    m_busy->setRange(0, 0);
    m_busy->setFixedWidth(64);
    m_busy->hide();
    m_filters->addTail(m_busy);
    auto* again = m_form->addButton("refreshReport", tr("Refresh"), Icon::Repeat, Variant::Quiet);
    again->setToolTip(tr("Refresh (F5)"));
    m_export = m_form->addButton("exportReport", tr("Export"), Icon::Download);
    m_export->setToolTip(tr("Export as PDF, XLSX or CSV (Ctrl+E)"));

    m_form->body().setSpacing(12);
    m_form->body().addWidget(m_filters);
    m_form->body().addWidget(m_board, 1);
    m_form->body().addWidget(new JobBar(m_writing));
    addWidget(m_form);
    setFocusProxy(m_board);

    connect(again, &QPushButton::clicked, this, &ReportPage::refresh);
    connect(m_export, &QPushButton::clicked, this, &ReportPage::offerExport);
    connect(m_board, &ReportBoard::opened, this, &ReportPage::open);
    connect(&choice, &ReportChoice::changed, this, [this] {
        closeOrders();
        keepCurrent();
    });
    connect(&choice.client(), &Client::eventApplied, this, [this] { m_stale = true; });
    connect(&choice.client(), &Client::viewReset, this, [this] { m_stale = true; });
    connect(&m_pulse, &QTimer::timeout, this, &ReportPage::keepCurrent);
    present();
}

void ReportPage::showEvent(QShowEvent*)
{
    m_pulse.start(500ms);
    if (m_stale || m_answered != filter())
        refresh();
}

void ReportPage::hideEvent(QHideEvent*)
{
    m_pulse.stop();
}

DaySpan ReportPage::days() const
{
    return m_kind ? m_choice.days() : DaySpan::of(ReportPeriod::Today, m_choice.today());
}

ReportFilter ReportPage::filter() const
{
    return m_choice.filterFor(days());
}

void ReportPage::focusFilters()
{
    closeOrders();
    m_filters->setFocus(Qt::ShortcutFocusReason);
}

void ReportPage::keepCurrent()
{
    // A longer period moves less with each order, and no page may keep a busy city's engine at its reports.
    const auto gap = std::max<Millis>(days().days() == 1 ? 3s : 30s, 5 * m_took);
    // Orders placed before midnight go on ending after it.
    const bool moving = days().last.daysTo(m_choice.today()) <= 1 || m_failure;
    const bool due = m_stale && moving && !m_orders && m_stopwatch.hasExpired(gap.count());
    if (isVisible() && (due || m_answered != filter()))
        refresh();
}

void ReportPage::refresh()
{
    const auto wanted = filter();
    if (m_answered != wanted) {
        m_busy->show();
        // What is on show is of other filters, and must not be opened or exported as if it were of these.
        m_board->widget()->setEnabled(false);
        m_export->setEnabled(false);
    }
    // One question at a time, so that a run of changes leaves the engine no queue of unwanted ones.
    if (std::exchange(m_asking, true))
        return;
    m_stale = false;
    m_stopwatch.start();
    askForReport(m_desk, m_choice.reader(), m_kind, wanted, GetReport().mostRows, this,
                 std::bind_front(&ReportPage::take, this, wanted));
}

void ReportPage::take(const ReportFilter& asked, Result<CityReport> report)
{
    m_asking = false;
    if (asked != filter())
        return refresh();
    // An answer that waited for a lost link says nothing of its cost.
    m_took = std::min<Millis>(Millis(m_stopwatch.restart()), 12s);
    m_failure = report ? std::nullopt : std::optional(report.error());
    m_stale = m_stale || !report;
    if (report)
        m_report = std::move(*report);
    else if (m_answered != asked)
        m_report.reset();
    m_answered = asked;
    m_busy->hide();
    askEarlier();
    present();
}

void ReportPage::askEarlier()
{
    const auto earlier = m_choice.filterFor(days().before());
    if (m_earlierAsked == earlier)
        return;
    m_earlier.reset();
    m_earlierAsked.reset();
    if (!m_report || m_report->orders == 0)
        return;
    m_earlierAsked = earlier;
    askForReport(m_desk, m_choice.reader(), m_kind, earlier, 1, this,
                 [this, earlier](Result<CityReport> report) {
                     if (m_earlierAsked != earlier)
                         return;
                     if (!report)
                         return m_earlierAsked.reset();
                     m_earlier = std::move(*report);
                     if (m_answered == filter())
                         present();
                 });
}

std::vector<Headline> ReportPage::headlines(const CityReport& report) const
{
    return headlinesOf(report, m_earlier ? &*m_earlier : nullptr, days().last < m_choice.today());
}

QString ReportPage::caption() const
{
    const bool compared = m_earlier && m_earlier->orders > 0;
    return Wording::dotted(
        {m_choice.describe(filter()),
         compared ? tr("compared with %1").arg(daysOf(m_earlier->filter).text()) : QString()});
}

void ReportPage::present()
{
    // Tables' bills and couriers' hours need no order.
    const bool filled = m_report && (m_report->orders > 0 ||
                                     !std::ranges::all_of(chartsOf(*m_report), isBlank, &Exhibit::chart));
    m_form->setSubtitle(Wording::dotted(
        {m_failure && m_report ? tr("Not up to date: %1").arg(m_failure->message) : QString(), caption()}));
    m_export->setEnabled(m_report.has_value());
    m_board->widget()->setEnabled(true);
    if (filled) {
        m_board->present(*m_report, headlines(*m_report));
    } else if (m_failure) {
        m_board->setEmptyState({Icon::Alert, tr("The report could not be made"),
                                tr("%1 Press F5 to try again.").arg(m_failure->message)});
    } else if (!m_report) {
        m_board->setEmptyState({Icon::Hourglass, tr("Working out the report…"), {}});
    } else if (m_choice.filters().narrowing != ReportFilter()) {
        m_board->setEmptyState({Icon::Filter, tr("No orders match"), tr("Widen or clear the filters.")});
    } else if (m_kind) {
        m_board->setEmptyState({Icon::Chart, tr("No orders in this period"),
                                tr("An order counts once it has ended. Choose a longer period.")});
    } else {
        m_board->setEmptyState({Icon::Chart, tr("No order has ended yet today"),
                                tr("This page fills by itself as orders are delivered. Earlier days are in "
                                   "the reports below it.")});
    }
}

void ReportPage::open(const Opening& opening)
{
    if (m_orders)
        return;
    m_focusBeforeOrders = focusWidget();
    auto* orders = new OrdersBehind(m_desk, m_choice, opening.figure, opening.subject);
    m_orders = orders;
    connect(orders, &OrdersBehind::left, this, &ReportPage::closeOrders);
    connect(orders, &OrdersBehind::explanationAsked, this, &ReportPage::explanationAsked);
    addWidget(orders);
    setCurrentWidget(orders);
    setFocusProxy(orders);
    orders->setFocus();
}

void ReportPage::closeOrders()
{
    if (!m_orders)
        return;
    setFocusProxy(m_board);
    setCurrentWidget(m_form);
    removeWidget(m_orders);
    std::exchange(m_orders, nullptr)->deleteLater();
    if (isVisible())
        (m_focusBeforeOrders ? m_focusBeforeOrders.data() : m_board)->setFocus();
}

} // namespace tiffin::ui
