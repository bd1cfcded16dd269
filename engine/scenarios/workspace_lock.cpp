#include "scenarios/workspace_lock.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <fcntl.h>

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

Result<std::unique_ptr<WorkspaceLock>> WorkspaceLock::take(const QString& database)
{
    const auto path = QFileInfo(database).canonicalFilePath();
    auto file = shards::LockFile::take(path + "-lock");
    TIFFIN_TRY(file);
    if (!*file) {
        return Error{ErrorCode::Conflict,
                     LockText::tr("%1 is already open in another Tiffin console or server. Close that one, "
                                  "or connect to it with tiffin --connect.")
                         .arg(database)};
    }
    std::unique_ptr<WorkspaceLock> lock(new WorkspaceLock);
    lock->m_file = std::move(*file);
    lock->m_database.setFileName(path);
    lock->m_logIndex.setFileName(path + "-shm");
    return lock;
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

} // namespace tiffin::scenarios
