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

private:
    WorkspaceLock() = default;
    bool isStillNamed() const;

    QFile m_file;
    bool m_held = false;
};

} // namespace tiffin::scenarios
