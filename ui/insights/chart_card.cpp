#include "ui/insights/chart_card.h"

#include "ui/dispatch/parts/pane.h"
#include "ui/insights/chart_plot.h"
#include "ui/insights/figure_list.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QPushButton>
#include <QStackedLayout>

namespace tiffin::ui {

ChartCard::ChartCard(QWidget* parent)
    : QFrame(parent),
      m_title(new Label({}, TextStyle::Strong)),
      m_note(mutedLabel()),
      m_asTable(makeIconButton("asTable", Icon::Table, tr("Show the figures as a table"))),
      m_faces(new QStackedLayout),
      m_plot(new ChartPlot),
      m_table(new FigureList)
{
    setVariant(this, Variant::Card);
    setMinimumHeight(236);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 11, 14, 10);
    grid->setSpacing(1);
    grid->addWidget(m_title, 0, 0);
    grid->addWidget(m_note, 1, 0);
    grid->addWidget(m_asTable, 0, 1, 2, 1);
    grid->setRowMinimumHeight(2, 5);
    grid->addLayout(m_faces, 3, 0, 1, 2);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(0, 1);
    m_faces->addWidget(m_plot);
    m_faces->addWidget(m_table);
    m_asTable->setCheckable(true);

    connect(m_asTable, &QPushButton::toggled, this, &ChartCard::showTable);
    connect(m_plot, &ChartPlot::opened, this, &ChartCard::opened);
    connect(m_table, &FigureList::opened, this, [this](std::int64_t category, int column) {
        emit opened(static_cast<int>(category), column - 1);
    });
}

void ChartCard::present(const Chart& chart)
{
    if (chart == m_plot->chart())
        return;
    m_title->setText(chart.title);
    m_note->setText(chart.note);
    m_plot->present(chart);
    if (m_asTable->isChecked())
        m_table->present(tableOf(chart));
}

const Chart& ChartCard::chart() const
{
    return m_plot->chart();
}

void ChartCard::setInvitation(const QString& invitation)
{
    m_plot->setInvitation(invitation);
}

void ChartCard::showTable(bool shown)
{
    m_asTable->setChecked(shown);
    m_faces->setCurrentIndex(shown ? 1 : 0);
    if (shown)
        m_table->present(tableOf(chart()));
}

} // namespace tiffin::ui
