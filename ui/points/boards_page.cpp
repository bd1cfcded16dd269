#include "ui/points/boards_page.h"

#include "ui/manage/list_panel.h"
#include "ui/points/period_picker.h"
#include "ui/points/podium.h"
#include "ui/points/point_words.h"
#include "ui/points/rules_dialog.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

namespace tiffin::ui {

BoardsPage::BoardsPage(Client& client, QWidget* parent)
    : FormPage(tr("Leaderboards"), {}, parent),
      m_client(client.present()),
      m_zones(new QComboBox),
      m_period(new PeriodPicker(m_client)),
      m_podium(new Podium),
      m_list(new ListPanel("boardRows", tr("Find a restaurant"),
                           {{tr("Rank"), 90},
                            {tr("Restaurant")},
                            {tr("Points"), 120, Qt::AlignRight},
                            {tr("Behind the leader"), 170, Qt::AlignRight}}))
{
    auto* rules = addAction(tr("Task values…"), this,
                            [this, &client] { (new PointRulesDialog(client, this))->open(); });
    rules->setObjectName("editTaskValues");
    auto* values = addButton("taskValues", rules->text(), Icon::Sliders);
    lockInThePast(client, rules);
    lockInThePast(client, values);
    connect(values, &QPushButton::clicked, rules, &QAction::trigger);

    m_zones->setObjectName("boardZone");
    m_zones->setAccessibleName(tr("Zone"));
    m_zones->setMinimumWidth(220);
    m_zones->setMaximumWidth(320);
    m_list->addTool(m_zones);
    m_list->addTool(m_period);
    m_list->searchInPlace();
    m_list->table().setEmptyState({Icon::Trophy, tr("No board for this period"),
                                   tr("Boards are made at the end of each day. Choose another period.")});
    m_podium->hide();
    body().addWidget(m_podium);
    body().addWidget(m_list, 1);
    setFocusProxy(&m_list->table());

    connect(m_period, &PeriodPicker::picked, this, &BoardsPage::askForBoards);
    connect(m_zones, &QComboBox::activated, this, [this](int index) {
        m_zone = m_boards.at(static_cast<std::size_t>(index)).zoneId.value_or(ZoneId());
        askForRows();
    });
    // Boards change by night and after a late report, and no event tells of it.
    auto* looks = new QTimer(this);
    looks->callOnTimeout(this, [this] {
        if (isVisible() && isActiveWindow() && !m_zones->hasFocus())
            askForBoards();
    });
    looks->start(1min);
}

void BoardsPage::showEvent(QShowEvent* /*event*/)
{
    askForBoards();
}

template <Message M, class Callback>
void BoardsPage::askForAll(M query, typename M::Reply sofar, Callback done)
{
    query.limit = 500;
    query.cursor = sofar.next;
    m_client.send(Actor::dispatcher(), query, this,
                  [this, query, sofar = std::move(sofar), done,
                   question = ++m_questions](const Result<typename M::Reply>& page) mutable {
                      if (question != m_questions)
                          return;
                      if (!page)
                          return toast().refuse(page.error());
                      std::ranges::copy(page->items, std::back_inserter(sofar.items));
                      sofar.next = page->next;
                      sofar.next ? askForAll(query, std::move(sofar), done) : done(std::move(sofar.items));
                  });
}

void BoardsPage::askForBoards()
{
    m_period->present();
    askForAll(ListBoards{m_period->span(), m_period->date()}, {},
              [this](std::vector<BoardHead> boards) { takeBoards(std::move(boards)); });
}

void BoardsPage::takeBoards(std::vector<BoardHead> boards)
{
    m_boards = std::move(boards);
    std::ranges::stable_sort(m_boards, [](const BoardHead& one, const BoardHead& other) {
        return one.zoneId && (!other.zoneId || one.zone.localeAwareCompare(other.zone) < 0);
    });
    m_zones->clear();
    for (const auto& board : m_boards) {
        m_zones->addItem(PointWords::zoneOf(board, m_boards.size() > 1));
        if (board.zoneId.value_or(ZoneId()) == m_zone)
            m_zones->setCurrentIndex(m_zones->count() - 1);
    }
    m_zones->setVisible(m_boards.size() > 1);
    askForRows();
}

void BoardsPage::askForRows()
{
    if (m_boards.empty()) {
        setSubtitle(tr("Restaurants by their points, in each zone"));
        return takeRows({});
    }
    const auto& board = m_boards.at(static_cast<std::size_t>(m_zones->currentIndex()));
    setSubtitle(Wording::dotted({m_zones->currentText(), PointWords::stateOf(board, m_period->period())}));
    askForAll(ListBoardRows{m_period->span(), m_period->date(), board.zoneId}, {},
              [this](const std::vector<BoardRow>& rows) { takeRows(rows); });
}

void BoardsPage::takeRows(const std::vector<BoardRow>& rows)
{
    m_podium->present({rows.begin(), rows.begin() + std::min<std::ptrdiff_t>(3, std::ssize(rows))});
    m_podium->setVisible(!rows.empty());
    std::vector<RecordRow> records;
    records.reserve(rows.size());
    for (const auto& row : rows) {
        const auto behind = rows.front().points - row.points;
        records.push_back(
            {row.restaurantId.value,
             {{PointWords::number(row.rank), {}, {}, row.position},
              {row.name},
              {PointWords::number(row.points), {}, {}, row.points},
              {behind == 0 ? QString() : PointWords::number(behind), Tone::Neutral, {}, behind}}});
    }
    m_list->table().setRows(std::move(records));
}

} // namespace tiffin::ui
