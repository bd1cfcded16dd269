#include "ui/insights/figure_list.h"

#include "ui/forms/record_table.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace tiffin::ui {

namespace {

constexpr int narrowest = 140;

} // namespace

FigureList::FigureList(QWidget* parent) : QWidget(parent)
{
    (new QVBoxLayout(this))->setContentsMargins({});
}

void FigureList::present(const FigureTable& figures)
{
    if (!m_table || !std::ranges::equal(m_table->records().columns(), figures.columns, {},
                                        &RecordColumn::title, &RecordColumn::title)) {
        setFocusProxy(nullptr);
        delete m_table;
        auto columns = figures.columns;
        if (!columns.empty())
            columns.front().width = narrowest;
        m_table = new RecordTable(std::move(columns));
        m_table->setEmptyState({Icon::Table, tr("Nothing to show"), tr("None in this period.")});
        m_table->setSearch(m_search);
        m_table->setStyleSheet(seeThroughTable);
        layout()->addWidget(m_table);
        m_table->show();
        setFocusProxy(m_table);
        connect(m_table, &RecordTable::opened, this, [this](std::int64_t id) { emit opened(id, 0); });
        connect(m_table, &RecordTable::clicked, this, [this](const QModelIndex& index) {
            emit opened(m_table->records().idAt(index.row()), index.column());
        });
        fitColumns();
    }
    m_table->setAccessibleName(figures.title);
    m_table->setRows(figures.rows);
}

void FigureList::setSearch(const QString& search)
{
    m_search = search;
    if (m_table)
        m_table->setSearch(search);
}

void FigureList::resizeEvent(QResizeEvent*)
{
    fitColumns();
}

// The first column has what the figures leave, up to a point, and they share the rest.
void FigureList::fitColumns()
{
    constexpr int widest = 320;
    constexpr int scrollBar = 10;
    if (!m_table)
        return;
    const auto& columns = m_table->records().columns();
    const int others = static_cast<int>(columns.size()) - 1;
    const auto leastOf = [&](int index) {
        return std::max(columns[static_cast<std::size_t>(index)].width,
                        m_table->horizontalHeader()->sectionSizeHint(index));
    };
    int room = width() - scrollBar;
    for (int index = 1; index <= others; ++index)
        room -= leastOf(index);
    const int spare = std::max(0, room - widest) / std::max(others, 1);
    for (int index = 1; index <= others; ++index)
        m_table->setColumnWidth(index, leastOf(index) + spare);
    m_table->setColumnWidth(0, std::max(narrowest, room - spare * others));
}

} // namespace tiffin::ui
