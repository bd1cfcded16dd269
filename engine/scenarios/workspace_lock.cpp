#include "scenarios/workspace_lock.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

namespace tiffin::scenarios {
namespace {

struct LockText {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceLock)
};

// The bytes on which each of SQLite's connections holds a shared lock, in the database and in the log's
// index.
constexpr off_t databaseInUseByte = 0x40000002;
constexpr off_t logIndexInUseByte = 128;

/// Such a lock belongs to this one opening of the file, and not to the process.
void lockByte(const QFile& file, off_t byte, short type)
{
    struct flock range{.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    if (file.isOpen())
        fcntl(file.handle(), F_OFD_SETLK, &range);
}

} // namespace

// QLockFile judges by the host's name, and so would never let go for a container that was killed.
Result<std::unique_ptr<WorkspaceLock>> WorkspaceLock::take(const QString& database)
{
    std::unique_ptr<WorkspaceLock> lock(new WorkspaceLock);
    auto& file = lock->m_file;
    const auto path = QFileInfo(database).canonicalFilePath();
    file.setFileName(path + "-lock");
    lock->m_database.setFileName(path);
    lock->m_logIndex.setFileName(path + "-shm");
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

void WorkspaceLock::keepLog()
{
    if (m_logIndex.open(QFile::ReadOnly) && m_database.open(QFile::ReadOnly)) {
        lockByte(m_database, databaseInUseByte, F_RDLCK);
        lockByte(m_logIndex, logIndexInUseByte, F_RDLCK);
    }
}

// The files stay open, since closing them would itself drop SQLite's locks.
void WorkspaceLock::releaseLog()
{
    lockByte(m_database, databaseInUseByte, F_UNLCK);
    lockByte(m_logIndex, logIndexInUseByte, F_UNLCK);
}

bool WorkspaceLock::isStillNamed() const
{
    struct stat opened{};
    return fstat(m_file.handle(), &opened) != 0 || opened.st_nlink > 0;
}

} // namespace tiffin::scenarios
