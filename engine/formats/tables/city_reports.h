#pragma once

#include "core/progress.h"
#include "protocol/reports.h"

namespace tiffin::formats {

/// Writes a report as CSV or XLSX by the file's name, and returns the number of rows. With no `table`, a
/// workbook holds the figures and every table, and a CSV file the first table. The figures' name is
/// "figures". They end with the report's notes and with `filters`, which says in words what it is narrowed
/// to.
Result<std::size_t> writeCityReport(const QString& path, const CityReport& report, const QString& table = {},
                                    const QString& filters = {}, const Progress& progress = {});

} // namespace tiffin::formats
