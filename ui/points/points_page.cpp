#include "ui/points/points_page.h"

#include "protocol/local_time.h"
#include "ui/forms/page.h"
#include "ui/forms/record_table.h"
#include "ui/points/period_picker.h"
#include "ui/points/podium.h"
#include "ui/points/point_words.h"
#include "ui/points/points_feed.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>

#include <set>

namespace tiffin::ui {
namespace {

QFrame* makePointsCard(std::initializer_list<QWidget*> parts, int spacing = 2)
{
    auto* card = new QFrame;
    setVariant(card, Variant::Card);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(14, 10, 14, 12);
    column->setSpacing(spacing);
    for (auto* part : parts)
        column->addWidget(part);
    return card;
}

RecordCell countCell(std::int64_t count, std::optional<Tone> tone = {})
{
    return {PointWords::number(count), count == 0 ? Tone::Neutral : tone, {}, count};
}

} // namespace

PointsPage::PointsPage(PointsFeed& feed)
    : m_feed(feed),
      m_bestTask(new Label({}, TextStyle::Title)),
      m_bestAdvice(mutedLabel()),
      m_history(new RecordTable({{tr("Task"), 150},
                                 {tr("Points"), 80, Qt::AlignRight},
                                 {tr("Why")},
                                 {tr("Order"), 76},
                                 {tr("Counts for"), 150}})),
      m_tasks(new RecordTable({{tr("Task"), 150},
                               {tr("Worth")},
                               {tr("Done"), 80, Qt::AlignRight},
                               {tr("Missed"), 90, Qt::AlignRight},
                               {tr("Earned"), 90, Qt::AlignRight},
                               {tr("Could gain"), 116, Qt::AlignRight}})),
      m_period(new PeriodPicker(feed.client())),
      m_place(new Label({}, TextStyle::Title)),
      m_boardState(mutedLabel()),
      m_podium(new Podium),
      m_refresher(this, 100ms, [this] { present(); })
{
    setObjectName("points");
    auto* left = new QVBoxLayout;
    left->setSpacing(10);
    left->addLayout(makeFigures());
    left->addWidget(makeLists(), 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addLayout(left, 2);
    row->addWidget(makeBoard(), 1);
    setFocusProxy(m_history);

    connect(&feed, &PointsFeed::changed, &m_refresher, &Refresher::markDirty);
    connect(m_period, &PeriodPicker::picked, this, &PointsPage::askForBoard);
    // Boards change by night and after a late report, and no event tells of it.
    auto* looks = new QTimer(this);
    looks->callOnTimeout(this, &PointsPage::askForBoard);
    looks->start(15s);
}

QLayout* PointsPage::makeFigures()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    const std::array titles{tr("This month"), tr("This week"), tr("Today")};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        auto* figure = m_figures.at(index) = new Label({}, TextStyle::Display);
        figure->setFont(fontOf(26, QFont::DemiBold));
        auto* card = makePointsCard({mutedLabel(titles.at(index), TextStyle::Heading), figure});
        card->setMinimumWidth(112);
        row->addWidget(card, 1);
    }
    m_bestTask->setObjectName("bestTask");
    m_bestAdvice->setWordWrap(true);
    row->addWidget(
        makePointsCard({mutedLabel(tr("Most to gain"), TextStyle::Heading), m_bestTask, m_bestAdvice}), 4);
    return row;
}

QWidget* PointsPage::makeLists()
{
    m_history->setObjectName("pointHistory");
    m_history->setAccessibleName(tr("History"));
    m_history->setEmptyState({Icon::Trophy, tr("No points yet"),
                              tr("Check in below. Deliveries earn more as their couriers pick them up.")});
    connect(m_history->verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == m_history->verticalScrollBar()->maximum())
            m_feed.askForOlder();
    });
    m_tasks->setObjectName("pointTasks");
    m_tasks->setAccessibleName(tr("Tasks in the last 7 days"));
    auto* advice = mutedLabel(tr("Choose a task to see what earns it."), TextStyle::Body);
    connect(m_tasks, &RecordTable::chosenChanged, advice, [this, advice] {
        if (const auto task = m_tasks->chosen())
            advice->setText(PointWords::howToEarn(static_cast<PointTask>(*task - 1),
                                                  m_feed.client().view().city().settings.points));
    });

    auto* sheets = new QStackedWidget;
    auto* bar = new QWidget;
    auto* segments = new QHBoxLayout(bar);
    segments->setContentsMargins({});
    segments->setSpacing(4);
    for (auto* table : {m_history, m_tasks}) {
        sheets->addWidget(table);
        auto* segment = makeFormButton(table == m_tasks ? "tasksSheet" : "historySheet",
                                       table->accessibleName(), {}, Variant::Segment);
        segment->setCheckable(true);
        segment->setAutoExclusive(true);
        segment->setChecked(table == m_history);
        connect(segment, &QPushButton::clicked, this, [this, sheets, table, advice] {
            sheets->setCurrentWidget(table);
            advice->setVisible(table == m_tasks);
            setFocusProxy(table);
        });
        segments->addWidget(segment);
    }
    segments->addStretch();
    advice->hide();
    return makePointsCard({bar, sheets, advice}, 8);
}

QWidget* PointsPage::makeBoard()
{
    m_place->setObjectName("place");
    m_boardState->setWordWrap(true);
    m_podium->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    auto* card = makePointsCard({m_period, m_place, m_boardState, m_podium}, 6);
    card->setMinimumWidth(360);
    card->setMaximumWidth(560);
    return card;
}

void PointsPage::showEvent(QShowEvent* /*event*/)
{
    askForBoard();
}

void PointsPage::present()
{
    const auto& points = m_feed.points();
    const std::array figures{points.balance, points.thisWeek, points.today};
    for (std::size_t index = 0; index < figures.size(); ++index)
        m_figures.at(index)->setText(PointWords::number(figures.at(index)));
    presentTasks();
    presentHistory();
    if (m_boardOf != m_feed.restaurant()) {
        takeBoard(BoardView());
        askForBoard();
    }
}

void PointsPage::presentTasks()
{
    const auto& rules = m_feed.client().view().city().settings.points;
    const auto& points = m_feed.points();
    m_bestTask->setText(tr("Nothing missed"));
    m_bestAdvice->setText(tr("The task that cost most in the last 7 days shows here."));
    std::vector<RecordRow> rows;
    for (const auto& form : points.tasks) {
        const auto value = rules.*valueOfTask(form.task);
        const auto worth = isAboutOrder(form.task)
                               ? tr("%1 an order, up to %2 a day").arg(value.points).arg(value.dailyCap)
                               : tr("%1 a day").arg(std::min(value.points, value.dailyCap));
        const bool best = form.task == points.bestTask;
        rows.push_back({static_cast<std::int64_t>(form.task) + 1,
                        {{PointWords::of(form.task)},
                         {worth, Tone::Neutral, {}, value.points},
                         countCell(form.done),
                         countCell(form.missed),
                         countCell(form.points),
                         countCell(form.couldGain, best ? std::optional(Tone::Warning) : std::nullopt)}});
        if (best) {
            m_bestTask->setText(tr("%1: %2 more a week", "a task, and the points that it could have gained")
                                    .arg(PointWords::of(form.task), PointWords::number(form.couldGain)));
            m_bestAdvice->setText(PointWords::howToEarn(form.task, rules));
        }
    }
    m_tasks->setRows(std::move(rows));
}

void PointsPage::presentHistory()
{
    const auto& city = m_feed.client().view().city();
    std::vector<RecordRow> rows;
    // A busy restaurant meets its caps early, and the rest of its day would bury what it earned or missed.
    std::set<std::pair<QString, PointTask>> capped;
    for (const auto& entry : m_feed.entries()) {
        if (entry.reason == PointReason::Capped && !capped.emplace(entry.date, entry.task).second)
            continue;
        const bool thatDay = localTime(city, entry.at).date().toString(Qt::ISODate) == entry.date;
        const auto when = Wording::dotted(
            {PointWords::day(entry.date), thatDay ? Wording::clock(entry.at, city) : QString()});
        rows.push_back(
            {entry.number,
             {{PointWords::of(entry.task)},
              {PointWords::change(entry.points), PointWords::toneOf(entry.points), {}, entry.points},
              {PointWords::why(entry), isDone(entry.reason) ? std::nullopt : std::optional(Tone::Neutral)},
              {entry.orderNumber == 0 ? QString() : Wording::orderNumber(entry.orderNumber),
               {},
               {},
               entry.orderNumber},
              {when, Tone::Neutral, {}, entry.number}}});
    }
    // A list too short to scroll would never ask for more.
    constexpr std::size_t enoughToScroll = 60;
    const std::pair held(m_feed.restaurant(), m_feed.entries().size());
    if (rows.size() < enoughToScroll && std::exchange(m_heldWhenAsked, held) != held)
        m_feed.askForOlder();
    m_history->setRows(std::move(rows));
}

void PointsPage::askForBoard()
{
    if (!isVisible() || !m_feed.restaurant())
        return;
    m_boardOf = m_feed.restaurant();
    m_period->present();
    m_feed.client().send(Actor::restaurant(m_boardOf),
                         GetBoardView{m_boardOf, m_period->span(), m_period->date()}, this,
                         [this, question = ++m_questions](const Result<BoardView>& view) {
                             if (question == m_questions)
                                 takeBoard(view);
                         });
}

void PointsPage::takeBoard(const Result<BoardView>& view)
{
    m_podium->setEmptyState({Icon::Trophy, tr("Not on a board for this period"),
                             view ? tr("Boards are made at the end of each day.") : view.error().message});
    m_podium->present(view ? view->rows : std::vector<BoardRow>(), m_boardOf);
    const auto own = std::ranges::find(m_podium->rows(), m_boardOf, &BoardRow::restaurantId);
    const bool placed = own != m_podium->rows().end();
    m_place->setVisible(placed);
    m_boardState->setVisible(placed);
    if (!placed)
        return;
    const auto rank = PointWords::number(own->rank);
    m_place->setText(view->board->zoneId ? tr("Number %1 in %2").arg(rank, view->board->zone)
                                         : tr("Number %1").arg(rank));
    auto state = PointWords::stateOf(*view->board, m_period->period());
    const auto& rows = m_podium->rows();
    const bool leads = own == rows.begin();
    if (const auto rival = leads ? own + 1 : own - 1; rival != rows.end()) {
        const auto gap = static_cast<int>(std::abs(own->points - rival->points));
        state += u'\n' + (gap == 0 ? tr("Level with %1")
                          : leads  ? tr("%Ln point(s) ahead of %1", nullptr, gap)
                                   : tr("%Ln point(s) behind %1", nullptr, gap))
                             .arg(rival->name);
    }
    m_boardState->setText(state);
}

} // namespace tiffin::ui
