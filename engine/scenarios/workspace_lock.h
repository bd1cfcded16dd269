#pragma once

#include "core/result.h"

#include <QFile>

#include <memory>

namespace tiffin::scenarios {

/// Keeps a second console or server off a SQLite file. The system lets go of it if the program dies.
class WorkspaceLock {
public:
    /// The file must exist.
    static Result<std::unique_ptr<WorkspaceLock>> take(const QString& database);
    ~WorkspaceLock();

    /// Shows other programs that the write-ahead log is in use. Call it once the connections are open.
    ///
    /// SQLite's own locks are lost whenever anything in the process closes one of its files, as a file dialog
    /// does to learn their types. The next tool to finish would then delete the log from under the engines.
    void keepLog();
    /// Call it before the connections close, so that the last can fold the log into the file.
    void releaseLog();

private:
    WorkspaceLock() = default;
    bool isStillNamed() const;

    QFile m_file;
    QFile m_database;
    QFile m_logIndex;
    bool m_held = false;
};

} // namespace tiffin::scenarios
