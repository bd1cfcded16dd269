#pragma once

#include "core/result.h"

#include <QLockFile>
#include <QTemporaryDir>

namespace tiffin::scenarios {

/// A folder for files that last only as long as it does. Making one clears those that a killed program left.
class ScratchFolder {
public:
    static Result<std::unique_ptr<ScratchFolder>> makeIn(const QString& parent);

    QString path() const { return m_folder.filePath("files"); }

private:
    explicit ScratchFolder(const QString& parent);

    QTemporaryDir m_folder;
    QLockFile m_inUse;
};

} // namespace tiffin::scenarios
