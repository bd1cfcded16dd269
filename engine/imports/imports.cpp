#include "imports/imports.h"

#include "imports/kinds.h"

#include <QCoreApplication>

namespace tiffin::imports {
namespace {

struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(Imports)
};

Result<> checkTable(const store::Transaction& tx, const GivenTable& table)
{
    const auto role = tx.actor().role;
    if (role != Role::Administrator && table.kind != TableKind::Orders &&
        (role != Role::Restaurant || table.kind != TableKind::Menu))
        return Error{ErrorCode::Forbidden, ImportText::tr("Only an administrator can import that.")};
    for (const auto column : table.columns) {
        if (std::ranges::count(importedColumns(table.kind), column) !=
            std::ranges::count(table.columns, column)) {
            return Error{ErrorCode::Invalid,
                         ImportText::tr("The column %1 is given twice, or is not one of this kind of table.")
                             .arg(QString::fromStdString(nameOf(column)))};
        }
    }
    if (std::ssize(table.rows) > mostRowsOf(table.kind))
        return Error{ErrorCode::TooLarge,
                     ImportText::tr("An import takes at most %L1 rows.").arg(mostRowsOf(table.kind))};
    if (std::ranges::any_of(table.rows,
                            [&](const TableRow& row) { return row.cells.size() != table.columns.size(); }))
        return Error{ErrorCode::Invalid, ImportText::tr("Each row needs one cell for each column.")};
    return checkColumns(table.kind, table.columns, table.restaurantId || !table.restaurant.isEmpty());
}

ImportReport writeRows(store::Transaction& tx, const GivenTable& table, bool preview)
{
    // The counter stays locked, so that two engines given one file do not both find it new.
    tx.count("imports");
    Import import(tx, table, preview);
    constexpr std::array byKind{importRestaurants, importMenu, importCouriers, importOrders};
    byKind[static_cast<std::size_t>(table.kind)](import);

    ImportReport report{.errors = std::move(import.errors), .warnings = std::move(import.warnings)};
    std::ranges::stable_sort(report.errors, {}, &Remark::line);
    std::ranges::stable_sort(report.warnings, {}, &Remark::line);
    std::ranges::transform(import.rows, std::back_inserter(report.rows), &Row::understood);
    const auto count = [&](RowOutcome outcome) {
        return static_cast<int>(std::ranges::count(report.rows, outcome, &UnderstoodRow::outcome));
    };
    report.counts = {count(RowOutcome::Added), count(RowOutcome::Changed), count(RowOutcome::Unchanged),
                     count(RowOutcome::Skipped)};
    return report;
}

Result<ImportReport> previewImport(store::Transaction& tx, const PreviewImport& command)
{
    TIFFIN_TRY(checkTable(tx, command.table));
    tx.execute("SAVEPOINT preview");
    auto report = writeRows(tx, command.table, true);
    tx.execute("ROLLBACK TO preview");
    tx.takeChanges();
    return report;
}

Result<ImportCounts> importTable(store::Transaction& tx, const ImportTable& command)
{
    TIFFIN_TRY(checkTable(tx, command.table));
    const auto report = writeRows(tx, command.table, false);
    if (report.errors.empty())
        return report.counts;
    // A refusal is stored, and the errors quote their cells.
    constexpr qsizetype mostLines = 20;
    QStringList lines;
    for (const auto& error : report.errors) {
        if (const auto line = QString::number(error.line); lines.size() <= mostLines && !lines.contains(line))
            lines.push_back(lines.size() < mostLines ? line : "…");
    }
    return Error{ErrorCode::Invalid,
                 ImportText::tr("Nothing was imported. A preview says what is wrong on these lines: %1.")
                     .arg(lines.join(", "))};
}

} // namespace

void addImportHandlers(store::Handlers& handlers)
{
    handlers.add(previewImport);
    handlers.add(importTable);
    handlers.add(exportTable);
}

} // namespace tiffin::imports
