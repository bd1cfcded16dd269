#pragma once

#include "core/result.h"

#include <QFile>

#include <memory>

namespace tiffin::store {

class LockFile;
class SqliteFile;

/// Gives a SQLite file to one console, server, restore or migration at a time, under whichever name it is
/// opened. The system lets go of it if the program dies. Imports, exports, checks and backups do not take it.
class WorkspaceLock {
public:
    enum class Purpose : std::uint8_t { Run, Restore, Migrate };

    /// Fails at once with `Conflict` and says who holds it, which may be this program. The file must exist,
    /// but may be damaged. The lock goes on holding its name if another file is renamed over it.
    static Result<std::unique_ptr<WorkspaceLock>> take(const QString& database, Purpose purpose);
    ~WorkspaceLock();

    /// Tells whoever is refused where this program serves the workspace; empty once it no longer does. It
    /// does nothing unless this program holds the lock.
    static void announce(const QString& database, const QString& url);

    /// Shows other programs that the write-ahead log is in use. Call it once the connections are open.
    ///
    /// SQLite's own locks are lost whenever anything in the process closes one of its files, as a file dialog
    /// does to learn their types. The next tool to finish would then delete the log from under the engines.
    void keepLog();
    /// Call it before the connections close, so that the last can fold the log into the file.
    void releaseLog();

private:
    WorkspaceLock();

    std::shared_ptr<SqliteFile> m_database;
    /// Null in a folder that cannot be written.
    std::unique_ptr<LockFile> m_note;
    QFile m_logIndex;
};

} // namespace tiffin::store
