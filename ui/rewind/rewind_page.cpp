#include "ui/rewind/rewind_page.h"

#include "protocol/local_time.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/forms/record_table.h"
#include "ui/rewind/moment_dialog.h"
#include "ui/rewind/story_words.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QDateEdit>
#include <QPushButton>

namespace tiffin::ui {

RewindPage::RewindPage(Desk& desk)
    : FormPage(tr("Rewind"), {}),
      m_desk(desk),
      m_day(makeDayField(today())),
      m_table(new RecordTable({{tr("Order"), 80},
                               {tr("Restaurant")},
                               minorColumn(tr("Placed"), 86),
                               minorColumn(tr("Promised"), 100),
                               minorColumn(tr("Status"), 120),
                               {tr("Late by"), 100, Qt::AlignRight},
                               {tr("Main cause"), 200},
                               {tr("It cost"), 96, Qt::AlignRight}}))
{
    m_table->setObjectName("lateOrders");
    m_table->setAccessibleName(tr("Late orders"));
    compose();
    setFocusProxy(m_table);
    connect(m_day, &QDateEdit::dateChanged, this, [this] { ask(); });
    connect(m_table, &RecordTable::opened, this, [this](std::int64_t id) { emit explanationAsked({id}); });
    connect(m_table, &RecordTable::chosenChanged, this,
            [this] { m_why->setEnabled(m_table->chosen().has_value()); });
    connect(m_why, &QPushButton::clicked, this,
            [this] { emit explanationAsked({m_table->chosen().value_or(0)}); });
    connect(m_more, &QPushButton::clicked, this, [this] { ask(m_list.next); });
}

void RewindPage::compose()
{
    connect(addButton("rewindToDay", tr("Rewind to this day"), Icon::Rewind), &QPushButton::clicked, this,
            &RewindPage::rewind);
    m_why = addButton("whyLate", tr("Why was it late?"), Icon::Clock, Variant::Primary);
    m_why->setEnabled(false);
    auto* earlier = makeIconButton("earlierDay", Icon::ChevronLeft, tr("The day before"));
    m_later = makeIconButton("laterDay", Icon::ChevronRight, tr("The day after"));
    connect(earlier, &QPushButton::clicked, this, [this] { m_day->setDate(m_day->date().addDays(-1)); });
    connect(m_later, &QPushButton::clicked, this, [this] { m_day->setDate(m_day->date().addDays(1)); });
    m_more = makeFormButton("moreLateOrders", tr("Show more"));
    m_more->hide();

    auto* days = new QHBoxLayout;
    days->setSpacing(4);
    for (auto* part : QWidgetList{earlier, m_day, m_later})
        days->addWidget(part);
    days->addStretch();
    auto* foot = new QHBoxLayout;
    foot->addWidget(
        mutedLabel(tr("Enter says why an order was late. Ctrl+R rewinds from any view, and comes back.")), 1);
    foot->addWidget(m_more);
    body().addLayout(days);
    body().addWidget(m_table, 1);
    body().addLayout(foot);
}

QDate RewindPage::today() const
{
    return localTime(m_desk.view().city(), m_desk.client().present().now()).date();
}

Time RewindPage::startOf(QDate day) const
{
    return instantOf(day.startOfDay(timeZoneOf(m_desk.view().city())));
}

void RewindPage::showEvent(QShowEvent* /*event*/)
{
    m_day->setMaximumDate(today());
    // A past day stays as it was left, since the user comes back from one order for the next.
    if (m_list.items.empty() ||
        (m_day->date() == today() && std::ssize(m_list.items) <= ListLateOrders().limit))
        ask();
}

void RewindPage::ask(const std::optional<QString>& cursor)
{
    const auto day = m_day->date();
    m_later->setEnabled(day < today());
    const ListLateOrders query{.from = startOf(day), .until = startOf(day.addDays(1)), .cursor = cursor};
    m_desk.ask(
        query, this, [this, goesOn = cursor.has_value(), round = ++m_round](const Result<LateOrders>& reply) {
            if (round != m_round)
                return;
            auto items = goesOn ? std::move(m_list.items) : std::vector<OrderStory>();
            m_list = reply.value_or(LateOrders());
            // An order that is still under way grows later, and may be on two pages.
            std::ranges::copy_if(m_list.items, std::back_inserter(items), [&](const OrderStory& story) {
                return std::ranges::none_of(
                    items, [&](const OrderStory& had) { return had.order.id == story.order.id; });
            });
            m_list.items = std::move(items);
            present();
            if (!reply)
                m_table->setEmptyState({Icon::Alert, tr("The day could not be read"), reply.error().message});
        });
}

void RewindPage::present()
{
    const auto timeCell = [this](Time time) {
        return RecordCell{.text = m_desk.clock(time), .rank = time.time_since_epoch().count()};
    };
    std::vector<RecordRow> rows;
    for (const auto& story : m_list.items) {
        const auto& order = story.order;
        const auto status = chipOf(order.status);
        const auto cause = StoryWords::causeOf(story);
        rows.push_back({order.id.value,
                        {{.text = Wording::orderNumber(order.number), .rank = order.number},
                         {story.restaurantName},
                         timeCell(order.placedAt),
                         timeCell(order.targetAt),
                         {status.text, status.tone, status.icon},
                         {.text = Wording::duration(story.lateBy()), .rank = story.lateBy().count()},
                         {cause.text, Tone::Warning, cause.icon},
                         {.text = Wording::duration(story.overrun), .rank = story.overrun.count()}}});
    }
    m_table->setRows(std::move(rows));
    if (!m_table->chosen() && !m_list.items.empty())
        m_table->choose(m_table->records().idAt(0));
    m_more->setVisible(m_list.next.has_value());
    setSubtitle(tr("Late that day: %1 of %2 orders")
                    .arg(locale().toString(m_list.late), locale().toString(m_list.placed)));
    m_table->setEmptyState(
        m_list.placed > 0 ? EmptyState{Icon::CheckCircle, tr("No order was late"),
                                       tr("Pick another day, or rewind to this one.")}
                          : EmptyState{Icon::Calendar, tr("No orders that day"), tr("Pick another day.")});
}

void RewindPage::rewind()
{
    const auto chosen = std::ranges::find(m_list.items, m_table->chosen(), [](const OrderStory& story) {
        return std::optional(story.order.id.value);
    });
    emit momentAsked(chosen != m_list.items.end() ? chosen->order.placedAt : startOf(m_day->date()) + 12h);
}

} // namespace tiffin::ui
