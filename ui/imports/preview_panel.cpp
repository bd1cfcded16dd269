#include "ui/imports/preview_panel.h"

#include "core/local_text.h"
#include "ui/forms/record_table.h"
#include "ui/imports/table_wording.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QListWidget>
#include <QTimeZone>

namespace tiffin::ui {
namespace {

constexpr int leadingColumns = 2;
constexpr int mostRemarksListed = 2000;

std::vector<RecordColumn> previewColumns(TableKind kind)
{
    std::vector<RecordColumn> columns{{PreviewPanel::tr("Line"), 64, Qt::AlignRight},
                                      {PreviewPanel::tr("Result"), 132}};
    for (const auto column : importedColumns(kind))
        columns.push_back(
            {TableWording::of(column), 100, holdsNumbers(column) ? Qt::AlignRight : Qt::AlignLeft});
    return columns;
}

RecordCell chipFor(RowOutcome outcome)
{
    const std::array<RecordCell, 5> chips{{{PreviewPanel::tr("New"), Tone::Good, Icon::Plus},
                                           {PreviewPanel::tr("Changed"), Tone::Info, Icon::Edit},
                                           {PreviewPanel::tr("Already there"), Tone::Neutral, Icon::Check},
                                           {PreviewPanel::tr("Skipped"), Tone::Neutral, Icon::Slash},
                                           {PreviewPanel::tr("Error"), Tone::Danger, Icon::Alert}}};
    return chips[static_cast<std::size_t>(outcome)];
}

/// As the rest of the console writes it, which also shows that it was understood.
RecordCell previewCell(Column column, const QString& text, const City& city)
{
    if (const auto price = column == Column::Price ? Money::parse(text, city.currency) : std::nullopt)
        return {.text = Wording::money(*price), .rank = price->minor};
    if (const auto due = column == Column::Due ? parseRfc3339(text) : std::nullopt) {
        const auto local = QDateTime::fromString(text, Qt::ISODate);
        return {.text = localDate(local.date(), DateForm::NamedDay) + u' ' + Wording::clock(*due, city),
                .rank = due->time_since_epoch().count()};
    }
    if (const auto vehicle =
            column == Column::Vehicle ? enumNamed<Vehicle>(text.toStdString()) : std::nullopt)
        return {Wording::of(*vehicle)};
    if (const auto payment =
            column == Column::Payment ? enumNamed<Payment>(text.toStdString()) : std::nullopt)
        return {Wording::of(*payment)};
    return {.text = text, .rank = holdsNumbers(column) ? text.toInt() : 0};
}

} // namespace

PreviewPanel::PreviewPanel(TableKind kind, QWidget* parent)
    : QWidget(parent),
      m_kind(kind),
      m_rows(new RecordTable(previewColumns(kind))),
      m_remarksTitle(mutedLabel({}, TextStyle::Heading)),
      m_remarks(new QListWidget)
{
    m_rows->setObjectName("preview");
    m_rows->setAccessibleName(tr("Rows as understood"));
    m_rows->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_rows->horizontalHeader()->setSectionResizeMode(QHeaderView::Interactive);
    m_rows->horizontalHeader()->setStretchLastSection(true);
    // People check a row by its words, so the coordinates go to the far end.
    auto* heading = m_rows->horizontalHeader();
    for (int section = leadingColumns; const auto column : importedColumns(kind)) {
        if (column == Column::Lat || column == Column::Lon)
            heading->moveSection(heading->visualIndex(section), heading->count() - 1);
        ++section;
    }
    m_remarks->setObjectName("remarks");
    m_remarks->setAccessibleName(tr("Errors and warnings"));
    m_remarks->setWordWrap(true);
    m_remarks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_remarks->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_remarks->setResizeMode(QListView::Adjust);
    m_remarks->setSpacing(2);
    m_remarks->setIconSize({16, 16});
    m_remarks->setFixedHeight(132);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(mutedLabel(tr("Rows as understood"), TextStyle::Heading));
    column->addWidget(m_rows, 1);
    column->addWidget(m_remarksTitle);
    column->addWidget(m_remarks);
    connect(m_remarks, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item)
            m_rows->choose(item->data(Qt::UserRole).toInt());
    });
    showRemarks({});
}

void PreviewPanel::present(const ImportReport& report, const std::vector<Column>& read, const City& city)
{
    m_rows->setEmptyState({Icon::Table, tr("No rows to import"),
                           tr("Fill in the rows below the header, save the file and choose it again.")});
    showRows(report, read, city);
    showRemarks(report);
}

void PreviewPanel::refuse(const QString& reason)
{
    m_rows->setEmptyState({Icon::Alert, tr("No preview yet"), reason});
    m_rows->setRows({});
    m_rows->horizontalHeader()->hide();
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    showRemarks({});
}

void PreviewPanel::showRows(const ImportReport& report, const std::vector<Column>& read, const City& city)
{
    const auto& columns = importedColumns(m_kind);
    std::map<std::pair<int, Column>, Tone> marks;
    for (const auto& [remarks, tone] :
         {std::pair(&report.warnings, Tone::Warning), std::pair(&report.errors, Tone::Danger)}) {
        for (const auto& remark : *remarks) {
            if (remark.column)
                marks[{remark.line, *remark.column}] = tone;
        }
    }
    std::vector<RecordRow> rows;
    std::vector<QString> longest(columns.size());
    for (const auto& understood : report.rows) {
        auto& row =
            rows.emplace_back(RecordRow{understood.line,
                                        {{localNumber(understood.line), Tone::Neutral, {}, understood.line},
                                         chipFor(understood.outcome)}});
        for (std::size_t index = 0; index < columns.size(); ++index) {
            auto& cell =
                row.cells.emplace_back(previewCell(columns[index], understood.cells.at(index), city));
            if (const auto mark = marks.find({understood.line, columns[index]}); mark != marks.end()) {
                cell.tone = mark->second;
                cell.text = cell.text.isEmpty() ? tr("missing") : cell.text;
            }
            if (cell.text.size() > longest[index].size())
                longest[index] = cell.text;
        }
    }
    m_rows->setRows(std::move(rows));
    m_rows->horizontalHeader()->show();
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    for (int index = 0; index < std::ssize(columns); ++index) {
        const auto font = fontOf(TextStyle::Body);
        const int wanted =
            std::max(textWidth(longest[index], font), textWidth(TableWording::of(columns[index]), font));
        const bool implied = columns[index] == Column::Payment || longest[index].isEmpty();
        m_rows->setColumnHidden(leadingColumns + index,
                                implied && std::ranges::count(read, columns[index]) == 0);
        m_rows->setColumnWidth(leadingColumns + index, std::min(wanted + 36, 260));
    }
}

void PreviewPanel::showRemarks(const ImportReport& report)
{
    m_remarks->clear();
    const auto list = [&](const std::vector<Remark>& remarks, const QIcon& icon, const QString& form) {
        for (const auto& remark : remarks | std::views::take(mostRemarksListed)) {
            auto* item = new QListWidgetItem(
                icon, form.arg(localNumber(remark.line), remark.message.simplified()), m_remarks);
            item->setData(Qt::UserRole, remark.line);
        }
        if (const auto more = std::ssize(remarks) - mostRemarksListed; more > 0)
            new QListWidgetItem(icon, tr("%L1 more are not listed.").arg(more), m_remarks);
    };
    list(report.errors, themedIcon(Icon::CloseCircle, Tone::Danger), tr("Line %1: %2"));
    list(report.warnings, themedIcon(Icon::Alert, Tone::Warning), tr("Line %1, a warning: %2"));
    m_remarksTitle->setText(report.errors.empty()     ? tr("Warnings")
                            : report.warnings.empty() ? tr("Errors")
                                                      : tr("Errors and warnings"));
    m_remarksTitle->setVisible(m_remarks->count() > 0);
    m_remarks->setVisible(m_remarks->count() > 0);
}

} // namespace tiffin::ui
