#include "scenarios/workspace_lock.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <sys/file.h>
#include <sys/stat.h>

namespace tiffin::scenarios {
namespace {

struct LockText {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceLock)
};

} // namespace

// QLockFile judges by the host's name, and so would never let go for a container that was killed.
Result<std::unique_ptr<WorkspaceLock>> WorkspaceLock::take(const QString& database)
{
    std::unique_ptr<WorkspaceLock> lock(new WorkspaceLock);
    auto& file = lock->m_file;
    file.setFileName(QFileInfo(database).canonicalFilePath() + "-lock");
    const auto failure = [&](const QString& cause) {
        return Error{ErrorCode::BadFile, LockText::tr("Cannot lock %1: %2.").arg(file.fileName(), cause)};
    };
    // The last holder removes the file, perhaps just after it was opened here.
    while (!lock->m_held) {
        file.close();
        if (!file.open(QFile::ReadWrite))
            return failure(file.errorString());
        if (flock(file.handle(), LOCK_EX | LOCK_NB) == 0) {
            lock->m_held = lock->isStillNamed();
        } else if (errno == EWOULDBLOCK) {
            return Error{
                ErrorCode::Conflict,
                LockText::tr("%1 is already open in another Tiffin console or server. Close that one, "
                             "or connect to it with tiffin --connect.")
                    .arg(database)};
        } else {
            return failure(qt_error_string(errno));
        }
    }
    return lock;
}

WorkspaceLock::~WorkspaceLock()
{
    if (m_held)
        QFile::remove(m_file.fileName());
}

bool WorkspaceLock::isStillNamed() const
{
    struct stat opened{};
    return fstat(m_file.handle(), &opened) != 0 || opened.st_nlink > 0;
}

} // namespace tiffin::scenarios
