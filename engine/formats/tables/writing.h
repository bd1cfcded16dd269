#pragma once

#include "core/progress.h"
#include "protocol/tables.h"

namespace tiffin::formats {

/// Refuses a name that ends in neither .csv nor .xlsx.
Result<> checkTablePath(const QString& path);

/// Writes a whole file or none, as CSV or XLSX by its name. No text in it becomes a formula.
Result<> writeTable(const QString& path, TableKind kind, const std::vector<Column>& columns,
                    const std::vector<ExportedRow>& rows, const Progress& progress = {});

/// A header to fill in below. In a workbook, the columns that a spreadsheet would spoil are marked as text.
Result<> writeTemplate(const QString& path, TableKind kind);

} // namespace tiffin::formats
