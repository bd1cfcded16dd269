#pragma once

#include "store/connection.h"

#include <optional>

namespace tiffin::store {

/// One file of SQL. Migration N is those named N_*.sql, in the order of their names. One named *.sqlite.sql
/// or *.postgres.sql is for that database alone.
struct MigrationFile {
    QString name;
    QByteArray sql;

    int number() const { return name.section(u'_', 0, 0).toInt(); }
};

/// Those of resources/sql.
const std::vector<MigrationFile>& builtInMigrations();

/// How a database is brought up to date.
struct Upgrade {
    std::vector<MigrationFile> files = builtInMigrations();
    /// Off only for a copy that nobody else knows of.
    bool backsUp = true;

    int format() const { return files.back().number(); }
};

/// The number of its last migration: zero for an empty database, and none for another program's. It throws
/// StoreError.
std::optional<int> formatOf(Connection& connection);

/// Applies the migrations that the database lacks, all or none. One that holds a workspace is first backed up
/// to its shelf, and is left as it is if that fails, or if an earlier Tiffin is running its file. A
/// migration that fails throws StoreError, and the caller rolls back.
Result<> migrate(Connection& connection, const QString& location, const Upgrade& upgrade);

} // namespace tiffin::store
