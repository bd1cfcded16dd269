#pragma once

#include "core/result.h"

#include <QFile>

#include <memory>

namespace tiffin::store {

/// Locks a file that it makes, and removes it again. The system lets go of it if the program dies.
class LockFile {
public:
    /// Null if another holds it. It fails with `ReadOnly` or `DiskFull` where no file can be made.
    static Result<std::unique_ptr<LockFile>> take(const QString& path);
    ~LockFile();

private:
    LockFile() = default;

    QString m_path;
    QFile m_file;
    bool m_held = false;
};

} // namespace tiffin::store
