#pragma once

#include "protocol/tables.h"

namespace tiffin::formats {

/// A header stands among so many of the first rows that are not empty.
inline constexpr int rowsToFindHeader = 50;

/// A heading in lower case, without accents, spaces, punctuation or what it has in brackets.
QString headingKey(const QString& heading);
/// What a heading has in brackets, or its currency sign: a unit, or a till's store.
QString headingQualifier(const QString& heading);

struct NamedColumn {
    Column column = Column::Name;
    /// Of two headings for one column, the lower is the likelier.
    int rank = 0;
};

std::optional<NamedColumn> columnNamed(TableKind kind, const QString& heading);
/// For any kind.
bool isColumnName(const QString& heading);

/// A heading whose cells are part of a column, as a surname is of a name, and its place among the parts.
std::optional<NamedColumn> partNamed(TableKind kind, const QString& heading);
/// What stands between the cells of several columns that are read as this one. None if only one can be.
std::optional<QString> jointOf(Column column);

} // namespace tiffin::formats
