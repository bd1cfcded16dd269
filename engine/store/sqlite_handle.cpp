#include "store/sqlite_handle.h"

#include "store/sqlite_file.h"

#include <QFileInfo>
#include <QUrl>

namespace tiffin::store {
namespace {

/// SQLite counts its memory under one lock, at which a backup in spare time would hold up the commands. This
/// can be changed only before its first use.
void stopCountingMemory()
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}
Q_CONSTRUCTOR_FUNCTION(stopCountingMemory)

sqlite3_vfs* plainFiles()
{
    return sqlite3_vfs_find("unix");
}

int openUnlocked(sqlite3_vfs* /*files*/, const char* name, sqlite3_file* file, int flags, int* given)
{
    const int status = plainFiles()->xOpen(plainFiles(), name, file, flags, given);
    if (status != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0)
        return status;
    static const auto unlocked = [](sqlite3_io_methods methods) {
        methods.xLock = methods.xUnlock = [](sqlite3_file*, int) { return SQLITE_OK; };
        return methods;
    }(*file->pMethods);
    file->pMethods = &unlocked;
    return status;
}

/// SQLite's own "unix-none" would close its descriptor at once, and so drop the other connections' locks.
const char* unlockedFiles()
{
    static const auto* const name = [] {
        static sqlite3_vfs files = *plainFiles();
        files.zName = "tiffin-unlocked";
        files.xOpen = openUnlocked;
        sqlite3_vfs_register(&files, 0);
        return files.zName;
    }();
    return name;
}

void openWithFlags(SqliteHandle& handle, const QByteArray& name, int flags, const char* files = nullptr)
{
    handle.reset();
    sqlite3* database = nullptr;
    errno = 0;
    const int status = sqlite3_open_v2(name.constData(), &database, flags | SQLITE_OPEN_NOMUTEX, files);
    handle.reset(database);
    if (status != SQLITE_OK)
        throw failureOf(database, status);
}

} // namespace

void openHandle(SqliteHandle& handle, const QString& path, SqliteMode mode)
{
    if (mode != SqliteMode::Look)
        return openWithFlags(handle, path.toUtf8(),
                             mode == SqliteMode::Write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY);
    if (QFileInfo(path + "-wal").size() == 0) {
        return openWithFlags(handle, "file:" + QUrl::toPercentEncoding(path, "/") + "?immutable=1",
                             SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
    }
    openWithFlags(handle, path.toUtf8(), SQLITE_OPEN_READONLY, unlockedFiles());
    sqlite3_db_config(handle.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    // Alone with the file, as it believes, it keeps the log's index in memory.
    sqlite3_exec(handle.get(), "PRAGMA locking_mode = EXCLUSIVE", nullptr, nullptr, nullptr);
}

void createSqliteFile(const QString& path)
{
    if (QFileInfo::exists(path))
        return;
    if (!mayWrite(QFileInfo(path).absolutePath()))
        throw StoreError(StoreError::Cause::ReadOnly, "its folder is read-only");
    SqliteHandle handle{nullptr, sqlite3_close_v2};
    openWithFlags(handle, path.toUtf8(), SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    // SQLite gives its log the same.
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
}

StoreError failureOf(sqlite3* database, int status)
{
    using Cause = StoreError::Cause;
    const auto ofTheSystem = causeOfErrno(errno);
    const auto cause = [&] {
        switch (status) {
        case SQLITE_CONSTRAINT:
            return Cause::Constraint;
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
            return Cause::Contention;
        case SQLITE_FULL:
            return Cause::Full;
        case SQLITE_READONLY:
            return Cause::ReadOnly;
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB:
            return Cause::Damaged;
        case SQLITE_IOERR:
        case SQLITE_CANTOPEN:
            return ofTheSystem.value_or(Cause::Other);
        default:
            return Cause::Other;
        }
    }();
    return {cause, sqlite3_errcode(database) == status ? sqlite3_errmsg(database) : sqlite3_errstr(status)};
}

} // namespace tiffin::store
