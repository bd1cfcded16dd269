#pragma once

#include "shards/city_lock.h"

namespace tiffin::scenarios {

/// Keeps a second console or server off a SQLite file. The system lets go of it if the program dies.
class WorkspaceLock {
public:
    /// The file must exist.
    static Result<std::unique_ptr<WorkspaceLock>> take(const QString& database);

    /// Shows other programs that the write-ahead log is in use. Call it once the connections are open.
    ///
    /// SQLite's own locks are lost whenever anything in the process closes one of its files, as a file dialog
    /// does to learn their types. The next tool to finish would then delete the log from under the engines.
    void keepLog();
    /// Call it before the connections close, so that the last can fold the log into the file.
    void releaseLog();

private:
    WorkspaceLock() = default;

    std::unique_ptr<shards::LockFile> m_file;
    QFile m_database;
    QFile m_logIndex;
};

} // namespace tiffin::scenarios
