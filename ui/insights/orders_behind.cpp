#include "ui/insights/orders_behind.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/forms/record_table.h"
#include "ui/insights/figure_list.h"
#include "ui/insights/order_sheet.h"
#include "ui/insights/report_choice.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>

namespace tiffin::ui {

OrdersBehind::OrdersBehind(Desk& desk, const ReportChoice& choice, const QString& figure,
                           std::variant<ReportDrill, OrderId> subject, QWidget* parent)
    : FormPage(figure, {}, parent), m_desk(desk), m_choice(choice)
{
    auto* back = addButton("backToReport", tr("Back to the report"), Icon::ChevronLeft);
    back->setToolTip(tr("Back to the report (Esc)"));
    connect(back, &QPushButton::clicked, this, &OrdersBehind::left);
    new QShortcut(Qt::Key_Escape, this, this, &OrdersBehind::left);
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    body().addLayout(row, 1);
    if (const auto* order = std::get_if<OrderId>(&subject)) {
        row->addWidget(makeSide());
        setFocusProxy(m_sheet);
        present(*order);
        return;
    }
    m_drill = std::get<ReportDrill>(subject);
    setSubtitle(tr("The orders behind it, newest first · %1").arg(choice.describe(m_drill.filter)));
    row->addWidget(makeList(), 1);
    auto* side = makeSide();
    side->setFixedWidth(324);
    row->addWidget(side);
    setFocusProxy(m_table);
    present(std::nullopt);
    askMore();
}

bool OrdersBehind::showsMeasure() const
{
    return m_drill.measure != Measure::ClickToDoor && m_drill.measure != Measure::Completed;
}

QWidget* OrdersBehind::makeList()
{
    std::vector<RecordColumn> columns{
        {tr("Order"), 70},
        {tr("Placed"), 112},
        {m_choice.ownRestaurant() ? tr("Restaurant") : tr("Restaurant and courier")},
        {tr("Outcome"), 112},
        figureColumn(tr("To the door"))};
    const bool worded = unitOf(m_drill.measure) == ReportUnit::Text;
    // The page's title says which estimate, and its whole name here would leave the restaurant no room.
    const bool missed = m_drill.measure >= Measure::ArrivalError && m_drill.measure <= Measure::PromiseError;
    const auto measure = m_drill.measure == Measure::Cancelled      ? tr("Reason")
                         : missed                                   ? tr("Later by")
                         : m_drill.measure == Measure::OverrideGain ? tr("Gain")
                         : m_drill.measure == Measure::TripSize     ? tr("On the trip")
                                                                    : titleOf(m_drill.measure);
    columns.push_back(showsMeasure() ? figureColumn(measure, worded ? 150 : 96)
                                     : figureColumn(tr("Total"), 96));
    m_table = new RecordTable(std::move(columns));
    m_table->setObjectName("ordersBehind");
    m_table->setAccessibleName(tr("Orders"));
    m_table->setEmptyState({Icon::Hourglass, tr("Fetching the orders…"), {}});
    m_table->setStyleSheet(seeThroughTable);
    m_table->horizontalHeader()->setMinimumSectionSize(70);
    m_count = mutedLabel();
    m_count->setObjectName("ordersCount");
    m_more = makeFormButton("moreOrders", tr("Show more"));
    m_more->hide();

    auto* card = new QWidget;
    setVariant(card, Variant::Card);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(12, 4, 8, 4);
    foot->addWidget(m_count, 1);
    foot->addWidget(m_more);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(1, 4, 1, 4);
    column->addWidget(m_table, 1);
    column->addLayout(foot);

    connect(m_more, &QPushButton::clicked, this, &OrdersBehind::askMore);
    connect(m_table->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (m_next && value == m_table->verticalScrollBar()->maximum())
            askMore();
    });
    connect(m_table, &RecordTable::chosenChanged, this, [this] {
        const auto id = m_table->chosen();
        present(id ? std::optional(OrderId{*id}) : std::nullopt);
    });
    connect(m_table, &RecordTable::opened, this, [this] { m_why->click(); });
    return card;
}

QWidget* OrdersBehind::makeSide()
{
    m_sheet = new OrderSheet(m_desk.client().present(), m_choice.reader());
    m_why = makeFormButton("explainOrder", tr("Why was it late?"), Icon::Rewind);
    m_why->setToolTip(tr("Where this order's time went (Enter)"));
    auto* card = new QWidget;
    setVariant(card, Variant::Card);
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(12, 0, 12, 4);
    foot->addWidget(m_why);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(1, 6, 1, 6);
    column->addWidget(m_sheet, 1);
    column->addLayout(foot);
    m_why->setHidden(m_choice.ownRestaurant().has_value());
    connect(m_why, &QPushButton::clicked, this, [this] {
        if (m_shown)
            emit explanationAsked(*m_shown);
    });
    return card;
}

void OrdersBehind::present(std::optional<OrderId> order)
{
    m_shown = order;
    m_sheet->present(order);
    m_why->setEnabled(order && !m_choice.ownRestaurant());
}

void OrdersBehind::askMore()
{
    if (!std::exchange(m_asking, true))
        m_desk.ask(ListReportOrders{.drill = m_drill, .cursor = m_next}, this,
                   std::bind_front(&OrdersBehind::take, this), m_choice.reader());
}

void OrdersBehind::take(const Result<Paged<ReportedOrder>>& page)
{
    m_asking = false;
    m_count->setTone(page ? Tone::Neutral : Tone::Danger);
    m_more->setText(page ? tr("Show more") : tr("Try again"));
    m_more->setVisible(!page || page->next);
    if (!page) {
        m_count->setText(page.error().message);
        m_table->setEmptyState({Icon::Alert, tr("The orders could not be fetched"), page.error().message});
        return;
    }
    for (const auto& order : page->items)
        m_rows.push_back(rowOf(order));
    m_next = page->next;
    const auto count = static_cast<int>(m_rows.size());
    m_count->setText(m_next ? tr("The newest %Ln order(s)", nullptr, count)
                            : tr("%Ln order(s)", nullptr, count));
    m_table->setEmptyState({Icon::Bag, tr("No orders"), tr("No order is behind this figure.")});
    m_table->setRows(m_rows);
    if (!m_table->chosen() && !m_rows.empty())
        m_table->choose(m_rows.front().id);
}

RecordRow OrdersBehind::rowOf(const ReportedOrder& order) const
{
    const auto placed = localTime(m_desk.view().city(), order.placedAt);
    const auto outcome = chipOf(order.status);
    const auto unit = unitOf(m_drill.measure);
    const auto words =
        m_drill.measure == Measure::Cancelled && order.reason ? Wording::of(*order.reason) : order.value.text;
    return {order.id.value,
            {{.text = Wording::orderNumber(order.number), .rank = order.number},
             {.text = localMoment(placed, DateForm::Day), .rank = placed.toSecsSinceEpoch()},
             {Wording::dotted({order.restaurantName, order.courierName})},
             {outcome.text, outcome.tone, outcome.icon},
             cellOf(Reading::minutes(order.clickToDoor)),
             !showsMeasure()            ? cellOf(Reading(order.total))
             : unit == ReportUnit::Text ? RecordCell{words}
                                        : cellOf(Reading(unit, order.value))}};
}

} // namespace tiffin::ui
