#pragma once

#include "core/progress.h"
#include "core/result.h"

#include <vector>

namespace tiffin::formats {

inline constexpr qint64 largestTableFile = 20'000'000;
inline constexpr qint64 largestInflatedWorkbook = 100'000'000;
inline constexpr int mostTableColumns = 1000;
/// In all of a file's sheets, with the empty ones to the left of others.
inline constexpr qint64 mostTableCells = 4'000'000;

struct SheetCell {
    QString text;
    /// A workbook holds it as a number, so its point is a decimal point.
    bool exact = false;
};

struct SheetRow {
    /// The line on which it starts, or its number in a workbook.
    int line = 0;
    std::vector<SheetCell> cells;

    const QString& text(int column) const;
};

/// The rows that are not empty. A workbook's dates are written as in ISO 8601, with no zone.
struct Sheet {
    /// Empty for a text file.
    QString name;
    std::vector<SheetRow> rows;
};

struct TableFile {
    std::vector<Sheet> sheets;
    /// The code page that a text file was taken to be in, if it is not in Unicode.
    QString guessedEncoding;
};

struct TableReading {
    /// ISO 3166, which says what code page is likeliest.
    QString country;
    /// Empty finds it out.
    QString encoding;
    Progress progress;
};

/// Reads a text table or an XLSX workbook, whatever its name ends in.
Result<TableFile> readTableFile(const QString& path, const TableReading& reading = {});

/// Text in one spelling: composed, trimmed, with plain spaces and line ends and no control characters.
QString tidyText(QString text);

Error readingStopped();
Error tooManyCells();

} // namespace tiffin::formats
