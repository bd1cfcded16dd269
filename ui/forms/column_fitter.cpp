#include "ui/forms/column_fitter.h"

#include "core/local_text.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/painting.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace tiffin::ui {
namespace {

int paddedWidthOf(const QString& text, TextStyle style)
{
    return qCeil(textWidth(text, fontOf(style))) + 2 * ColumnFitter::padding + 1;
}

/// Widths are chosen for English titles and a clock of 24 hours.
int widthOf(const RecordColumn& column)
{
    constexpr int halfOfDay = 14;
    return std::max(column.width + (clockPattern().contains(u'a') ? halfOfDay : 0),
                    paddedWidthOf(column.title, TextStyle::Body));
}

} // namespace

ColumnFitter::ColumnFitter(QHeaderView& heading, const RecordModel& model)
    : QObject(&heading), m_heading(heading), m_model(model)
{
    for (int section = 0; const auto& column : model.columns()) {
        heading.resizeSection(section++, widthOf(column));
        m_wanted << (column.width > 0 ? widthOf(column) : 0);
    }
    connect(&heading, &QHeaderView::geometriesChanged, this, &ColumnFitter::fit);
    connect(&heading, &QHeaderView::sectionResized, this, [this](int section, int before, int width) {
        if (m_fitting || columnAt(section).width == 0)
            return;
        // One that is shown again comes back as it was last squeezed.
        m_wanted[section] = before == 0 ? widthOf(columnAt(section)) : width;
        fit();
    });
}

void ColumnFitter::fit()
{
    if (m_fitting)
        return;
    const QScopedValueRollback fitting(m_fitting, true);
    int shortfall = -m_heading.width();
    for (int section = 0; section < m_wanted.size(); ++section) {
        if (columnAt(section).width > 0)
            shortfall += m_wanted[section];
        else if (!m_heading.isSectionHidden(section))
            shortfall += leastShareOf(section);
    }
    squeeze(hideMinorColumns(shortfall));
    shareRoom();
}

const RecordColumn& ColumnFitter::columnAt(int section) const
{
    return m_model.columns()[static_cast<std::size_t>(section)];
}

int ColumnFitter::leastShareOf(int section) const
{
    const bool alone = std::ranges::count(m_model.columns(), 0, &RecordColumn::width) == 1;
    return std::max({alone ? 140 : 100, columnAt(section).leastShare, widthOf(columnAt(section))});
}

int ColumnFitter::widthOfCells(int section) const
{
    constexpr int mostRowsMeasured = 100;
    int widest = paddedWidthOf(columnAt(section).title, TextStyle::Body);
    for (int row = 0; row < std::min(m_model.rowCount(), mostRowsMeasured); ++row) {
        const auto& cell = m_model.cellAt(m_model.index(row, section));
        widest = std::max(widest, cell.icon ? chipWidth({cell.text, *cell.icon}) + 2 * padding
                                            : paddedWidthOf(cell.text, TextStyle::Strong));
    }
    return widest;
}

/// Returns what is still short.
int ColumnFitter::hideMinorColumns(int shortfall)
{
    for (auto section = static_cast<int>(m_wanted.size()) - 1; section >= 0; --section) {
        if (!columnAt(section).minor)
            continue;
        m_heading.setSectionHidden(section, shortfall > 0);
        shortfall -= shortfall > 0 ? m_wanted[section] : 0;
    }
    return shortfall;
}

/// Each column gives in proportion to what it can spare.
void ColumnFitter::squeeze(int shortfall)
{
    std::map<int, int> spares;
    int allSpare = 0;
    for (int section = 0; section < m_wanted.size(); ++section) {
        if (m_wanted[section] == 0 || m_heading.isSectionHidden(section))
            continue;
        spares[section] = shortfall > 0 ? std::max(0, m_wanted[section] - widthOfCells(section)) : 0;
        allSpare += spares[section];
    }
    for (const auto& [section, spare] : spares) {
        const int given = spare > 0 ? std::min(spare, shortfall * spare / allSpare) : 0;
        m_heading.resizeSection(section, m_wanted[section] - given);
        shortfall -= given;
        allSpare -= spare;
    }
}

/// The columns that have no width share what the others leave. Qt would shrink them to nothing before it let
/// the table scroll sideways.
void ColumnFitter::shareRoom()
{
    std::vector<int> sharing;
    int room = m_heading.width();
    for (int section = 0; section < m_wanted.size(); ++section) {
        if (columnAt(section).width > 0)
            room -= m_heading.sectionSize(section);
        else if (!m_heading.isSectionHidden(section))
            sharing.push_back(section);
    }
    for (auto left = static_cast<int>(sharing.size()); const int section : sharing) {
        const int width = std::max(room / left--, leastShareOf(section));
        m_heading.resizeSection(section, width);
        room -= width;
    }
}

} // namespace tiffin::ui
