#pragma once

#include "core/money.h"
#include "store/connection.h"

namespace tiffin::store {

/// A table's name and columns, with the SQL that follows from them.
struct Table {
    Table(std::string_view tableName, std::vector<std::string> columnNames);

    std::string name;
    /// Without city_id. A row with an id has it first.
    std::vector<std::string> columns;
    /// The condition that keeps a statement to its city.
    std::string inCity;
    /// Ends in "AND ", for a condition to follow.
    std::string select;
    std::string insert;
};

/// How a row type lies in its table. store/mapping.h defines it, for one source file to instantiate.
template <class Row>
struct Mapping {
    static const Table& table();
    static Values encode(const Row& row);
    static Row decode(const Cursor& cursor, Currency currency);
};

} // namespace tiffin::store
