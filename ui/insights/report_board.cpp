#include "ui/insights/report_board.h"

#include "ui/insights/chart_card.h"
#include "ui/insights/figure_list.h"
#include "ui/insights/headline_row.h"
#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>

namespace tiffin::ui {

/// A table of a report under its title, with a search once it is long.
class ListCard : public QFrame {
public:
    ListCard() : m_title(new Label({}, TextStyle::Strong)), m_note(mutedLabel()), m_search(new QLineEdit)
    {
        setVariant(this, Variant::Card);
        m_search->setPlaceholderText(ReportBoard::tr("Find in the list"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_search->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
        m_search->setFixedWidth(200);
        auto* head = new QGridLayout;
        head->setContentsMargins(12, 0, 12, 0);
        head->setSpacing(1);
        head->addWidget(m_title, 0, 0);
        head->addWidget(m_note, 1, 0);
        head->addWidget(m_search, 0, 1, 2, 1);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(2, 11, 2, 6);
        column->setSpacing(4);
        column->addLayout(head);
        column->addWidget(m_list, 1);
        connect(m_search, &QLineEdit::textChanged, m_list, &FigureList::setSearch);
    }

    FigureList* list() const { return m_list; }

    void present(const ReportTable& table)
    {
        constexpr int mostInView = 10;
        constexpr int rowHeight = 34;
        const auto rows = static_cast<int>(table.rows.size());
        m_title->setText(table.title);
        m_note->setText(Wording::dotted(
            {table.rowsLeftOut > 0 ? ReportBoard::tr("%Ln more in the export", nullptr, table.rowsLeftOut)
                                   : QString(),
             table.meaning}));
        m_search->setVisible(rows > mostInView || !m_search->text().isEmpty());
        m_list->present(tableOf(table));
        m_list->setFixedHeight(rowHeight * (1 + (rows == 0 ? 3 : std::min(rows, mostInView))) + 8);
    }

private:
    Label* m_title;
    Label* m_note;
    QLineEdit* m_search;
    FigureList* m_list = new FigureList;
};

namespace {

constexpr int cardGap = 12;
constexpr int gridColumns = 6;

/// A chart's row, column and width in the grid.
std::array<int, 3> placeOfChart(int index, int count, bool aboveMainList)
{
    // One row of charts leaves the list in sight.
    if (aboveMainList && count <= 3)
        return {0, index * gridColumns / count, gridColumns / count};
    // The main chart has a row to itself, unless that would leave a hole.
    const int place = index + count % 2;
    if (index == 0 && place == 1)
        return {0, 0, gridColumns};
    return {place / 2, place % 2 * gridColumns / 2, gridColumns / 2};
}

template <class Card>
void dropCardsAfter(std::vector<Card*>& cards, std::size_t count)
{
    for (; cards.size() > count; cards.pop_back())
        delete cards.back();
}

} // namespace

ReportBoard::ReportBoard(QWidget* parent)
    : QScrollArea(parent),
      m_headlines(new HeadlineRow),
      m_grid(new QGridLayout),
      m_listColumn(new QVBoxLayout),
      m_notes(mutedLabel())
{
    speakPaintedWords(this, QAccessible::Pane);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(cardGap);
    column->addWidget(m_headlines);
    column->addLayout(m_grid, 1);
    column->addLayout(m_listColumn);
    column->addWidget(m_notes);
    column->addStretch();
    for (int place = 0; place < gridColumns; ++place)
        m_grid->setColumnStretch(place, 1);
    m_notes->setObjectName("reportNotes");
    m_notes->setWordWrap(true);
    setObjectName("report");
    setWidget(content);
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int most) { setViewportMargins(0, 0, most > 0 ? 4 : 0, 0); });
    connect(m_headlines, &HeadlineRow::opened, this, [this](int index) {
        const auto& figure = m_report.figures.at(static_cast<std::size_t>(index));
        emit opened({figure.title, *figure.drill});
    });
}

void ReportBoard::present(CityReport report, std::vector<Headline> headlines)
{
    m_report = std::move(report);
    m_empty = {};
    setAccessibleName(m_report.title);
    setAccessibleDescription({});
    m_headlines->present(std::move(headlines));
    presentCharts();
    presentLists();
    m_notes->setText(QStringList(m_report.notes.begin(), m_report.notes.end()).join(u'\n'));
    m_notes->setHidden(m_report.notes.empty());
    widget()->show();
    viewport()->update();
}

void ReportBoard::setEmptyState(EmptyState state)
{
    m_empty = std::move(state);
    setAccessibleDescription(Wording::dotted({m_empty.title, m_empty.advice}));
    widget()->hide();
    // The room that the hidden report took must not leave a bar to scroll.
    dropCardsAfter(m_charts, 0);
    dropCardsAfter(m_lists, 0);
    widget()->resize(viewport()->size());
    viewport()->update();
}

void ReportBoard::paintEvent(QPaintEvent*)
{
    if (QPainter painter(viewport()); widget()->isHidden())
        paintEmptyState(painter, viewport()->rect(), m_empty);
}

void ReportBoard::presentCharts()
{
    m_exhibits = chartsOf(m_report);
    const auto count = m_exhibits.size();
    if (m_charts.size() != count)
        dropCardsAfter(m_charts, 0);
    for (auto index = m_charts.size(); index < count; ++index) {
        auto* card = m_charts.emplace_back(new ChartCard);
        card->setInvitation(tr("Click or Enter for its orders"));
        card->setMaximumHeight(520);
        const auto [row, column, width] = placeOfChart(static_cast<int>(index), static_cast<int>(count),
                                                       m_report.tables.front().chart == ReportChart::None);
        m_grid->addWidget(card, row, column, 1, width);
        connect(card, &ChartCard::opened, this, [this, index](int category, int series) {
            const auto& exhibit = m_exhibits[index];
            open(exhibit.table, exhibit.rows.at(static_cast<std::size_t>(category)),
                 series < 0 ? std::nullopt
                            : std::optional(exhibit.columns.at(static_cast<std::size_t>(series))));
        });
    }
    for (std::size_t index = 0; index < count; ++index) {
        m_charts[index]->setObjectName(m_report.tables[m_exhibits[index].table].name + "Chart");
        m_charts[index]->present(m_exhibits[index].chart);
    }
}

void ReportBoard::presentLists()
{
    m_listed.clear();
    for (std::size_t index = 0; index < m_report.tables.size(); ++index) {
        if (m_report.tables[index].chart == ReportChart::None)
            m_listed.push_back(index);
    }
    dropCardsAfter(m_lists, m_listed.size());
    for (auto index = m_lists.size(); index < m_listed.size(); ++index) {
        auto* card = m_lists.emplace_back(new ListCard);
        m_listColumn->addWidget(card);
        connect(card->list(), &FigureList::opened, this, [this, index](std::int64_t row, int column) {
            open(m_listed[index], static_cast<std::size_t>(row),
                 column > 0 ? std::optional(static_cast<std::size_t>(column)) : std::nullopt);
        });
    }
    for (std::size_t index = 0; index < m_lists.size(); ++index) {
        m_lists[index]->setObjectName(m_report.tables[m_listed[index]].name + "List");
        m_lists[index]->present(m_report.tables[m_listed[index]]);
    }
}

void ReportBoard::open(std::size_t table, std::size_t row, std::optional<std::size_t> column)
{
    if (const auto opening = openingOf(m_report.tables[table], row, column))
        emit opened(*opening);
}

} // namespace tiffin::ui
