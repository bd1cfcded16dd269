#pragma once

#include "formats/tables/sheet.h"
#include "protocol/tables.h"

namespace tiffin::formats {

/// Where a sheet's header is, and what each of its columns is read as.
struct Layout {
    /// The rows after this line are data. Zero is a sheet with no header.
    int headerLine = 0;
    /// One for each of the sheet's columns. Empty for one that has no heading.
    QStringList headings;
    /// None is ignored.
    std::vector<std::optional<Column>> columns;

    /// Its heading, or else its letter.
    QString titleOf(int index) const;
    /// The first column whose heading has this key; -1 if there is none.
    int find(QStringView key) const;
    /// Reads that one of the sheet's columns as `column`. Any other gives way, unless the two can be joined.
    void assign(int index, std::optional<Column> column);
};

/// `store` chooses among a till's columns for several stores. With no `headerLine`, the row that names the
/// most columns is the header.
Layout guessLayout(const Sheet& sheet, TableKind kind, const QString& store = {},
                   std::optional<int> headerLine = {});

/// The sheets that fit a kind best. More than one is for a person to choose from.
std::vector<int> likeliestSheets(const TableFile& file, TableKind kind);

} // namespace tiffin::formats
