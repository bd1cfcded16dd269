#include "ui/insights/figure_list.h"

#include "ui/forms/record_table.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace tiffin::ui {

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
        m_table = new RecordTable(figures.columns);
        m_table->setEmptyState({Icon::Table, tr("Nothing to show"), tr("None in this period.")});
        m_table->setSearch(m_search);
        m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
        m_table->setStyleSheet(seeThroughTable);
        layout()->addWidget(m_table);
        m_table->show();
        setFocusProxy(m_table);
        connect(m_table, &RecordTable::opened, this, [this](std::int64_t id) { emit opened(id, 0); });
        connect(m_table, &RecordTable::clicked, this, [this](const QModelIndex& index) {
            emit opened(m_table->records().idAt(index.row()), index.column());
        });
        fitNames();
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
    fitNames();
}

// A stretched column would shrink to nothing before the table scrolled sideways.
void FigureList::fitNames()
{
    constexpr int narrowest = 140;
    constexpr int scrollBar = 10;
    if (!m_table)
        return;
    int room = width() - scrollBar;
    for (const auto& column : m_table->records().columns())
        room -= column.width;
    m_table->setColumnWidth(0, std::max(narrowest, room));
}

} // namespace tiffin::ui
