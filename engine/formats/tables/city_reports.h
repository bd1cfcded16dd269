#pragma once

#include "core/progress.h"
#include "protocol/reports.h"

namespace tiffin::formats {

/// Writes a report as CSV or XLSX by the file's name, and returns the number of rows. With no `table`, a
/// workbook holds the figures and every table, and a CSV file the first table. The figures' name is
/// "figures".
Result<std::size_t> writeCityReport(const QString& path, const CityReport& report, const QString& table = {},
                                    const Progress& progress = {});

} // namespace tiffin::formats
