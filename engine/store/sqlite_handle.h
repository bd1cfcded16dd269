#pragma once

// For this folder alone.

#include "store/connection.h"

#include <sqlite3.h>

namespace tiffin::store {

using SqliteHandle = std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)>;

enum class SqliteMode : std::uint8_t {
    Write,
    /// Beside a program that has the side files open.
    Read,
    /// Reads the file and its log as they lie. It takes no lock and makes, changes and removes no file, so
    /// what it reads holds only while nobody writes.
    Look,
};

/// Opens a file that is there. The handle is set even if it throws StoreError.
void openHandle(SqliteHandle& handle, const QString& path, SqliteMode mode);
/// Makes an empty file for its owner alone, unless there is one. Throws StoreError.
void createSqliteFile(const QString& path);

/// What the call that has just returned this status ran into. `errno` must have been zero before it.
StoreError failureOf(sqlite3* database, int status);

} // namespace tiffin::store
