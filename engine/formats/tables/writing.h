#pragma once

#include "core/progress.h"
#include "protocol/tables.h"

#include <span>

namespace tiffin::formats {

/// A Moment is "2026-05-15 19:30:00", or RFC 3339 where that would be ambiguous.
enum class CellKind : std::uint8_t { Text, Number, Amount, Moment };

struct Heading {
    std::string name;
    CellKind kind = CellKind::Text;
};

/// A table that is only ever written.
struct Report {
    /// Of its sheet.
    std::string name;
    std::vector<Heading> headings;
    std::vector<ExportedRow> rows;
};

/// Refuses a name that ends in neither .csv nor .xlsx.
Result<> checkTablePath(const QString& path);

/// Writes a whole file or none, as CSV or XLSX by its name. No text in it becomes a formula.
Result<> writeTable(const QString& path, TableKind kind, const std::vector<Column>& columns,
                    const std::vector<ExportedRow>& rows, const Progress& progress = {});

Result<> writeReport(const QString& path, const Report& report, const Progress& progress = {});
/// A workbook with a sheet for each. A CSV file takes only the first.
Result<> writeSheets(const QString& path, std::span<const Report> sheets, const Progress& progress = {});

/// A header to fill in below. In a workbook, the columns that a spreadsheet would spoil are marked as text.
Result<> writeTemplate(const QString& path, TableKind kind);

} // namespace tiffin::formats
