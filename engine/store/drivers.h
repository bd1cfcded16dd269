#pragma once

// What the two drivers share. For this folder alone.

#include "store/connection.h"

#include <unordered_map>

namespace tiffin::store {

/// All throw StoreError.
std::unique_ptr<Connection> openSqlite(const QString& path, IfMissing ifMissing);
/// Reads a file that nobody is writing, and leaves no trace.
std::unique_ptr<Connection> lookIntoSqlite(const QString& path);
std::unique_ptr<Connection> openScratchSqlite();
std::unique_ptr<Connection> openPostgres(const QString& url);

StoreError changedMeanwhile();
/// Names the database and the cause and, where there is one, the remedy.
Error cannotOpen(const QString& location, const StoreError& cause);

struct NumberedSql {
    std::string text;
    /// How many of the given values it takes from the front.
    std::size_t leading = 0;
    bool takesCity = false;

    std::size_t count() const { return leading + (takesCity ? 1 : 0); }
    const Value& pick(std::span<const Value> values, std::size_t index) const
    {
        return index < leading ? values[index] : values.back();
    }
};

/// Numbers the placeholders, as in `$1` for the mark `$`.
NumberedSql numberPlaceholders(std::string_view sql, char mark);

struct SqlHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view sql) const { return std::hash<std::string_view>()(sql); }
};

template <class Statement>
using StatementCache = std::unordered_map<std::string, Statement, SqlHash, std::equal_to<>>;

} // namespace tiffin::store
