#include "store/lock_file.h"

#include "store/sqlite_file.h"

#include <QCoreApplication>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace tiffin::store {
namespace {

struct LockFileText {
    Q_DECLARE_TR_FUNCTIONS(Store)
};

bool isStillNamed(const QFile& file)
{
    struct stat opened{};
    return fstat(file.handle(), &opened) != 0 || opened.st_nlink > 0;
}

Error cannotLock(const QString& path, int number)
{
    const auto cause = qt_error_string(number);
    if (const auto obstacle = causeOfErrno(number))
        return StoreError(*obstacle, cause.toStdString()).toError();
    return {ErrorCode::BadFile, LockFileText::tr("Cannot lock %1: %2.").arg(path, cause)};
}

} // namespace

// QLockFile judges by the host's name, and so would never let go for a container that was killed.
Result<std::unique_ptr<LockFile>> LockFile::take(const QString& path)
{
    std::unique_ptr<LockFile> lock(new LockFile);
    auto& file = lock->m_file;
    // The last holder removes the file, perhaps just after it was opened here.
    while (!lock->m_held) {
        file.close();
        // Reading is enough, so a file that another user's killed program left is no hindrance.
        const int descriptor =
            ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
        if (descriptor < 0 || !file.open(descriptor, QFile::ReadOnly, QFile::AutoCloseHandle))
            return cannotLock(path, errno);
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0)
            lock->m_held = isStillNamed(file);
        else if (errno == EWOULDBLOCK)
            return nullptr;
        else
            return cannotLock(path, errno);
    }
    lock->m_path = path;
    return lock;
}

LockFile::~LockFile()
{
    if (m_held)
        QFile::remove(m_path);
}

} // namespace tiffin::store
