#include "store/workspace_lock.h"

#include "protocol/json.h"
#include "store/drivers.h"
#include "store/lock_file.h"
#include "store/sqlite_file.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSysInfo>

namespace tiffin::store {
namespace {

struct LockText {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceLock)
};

/// The byte of the log's index on which each of SQLite's connections holds a shared lock.
constexpr qint64 logIndexInUseByte = 128;

TIFFIN_ENUM(HolderKind, Console, Server, Restore, Migration)

/// What the lock's file says.
struct LockHolder {
    HolderKind kind = HolderKind::Server;
    std::int64_t process = 0;
    QString host;
    QString url;
    TIFFIN_FIELDS(kind, process, host, url)
};

QString notePathOf(const QString& database)
{
    return QFileInfo(database).canonicalFilePath() + "-lock";
}

std::optional<LockHolder> readHolder(const QString& database)
{
    QFile note(notePathOf(database));
    const auto holder =
        json::decode<LockHolder>(note.open(QFile::ReadOnly) ? note.read(4096) : QByteArray(), {});
    return holder ? std::optional(*holder) : std::nullopt;
}

/// On a full disk it stays unsaid, and the lock holds all the same.
void writeHolder(const QString& database, const LockHolder& holder)
{
    if (QFile note(notePathOf(database)); note.open(QFile::WriteOnly | QFile::ExistingOnly))
        note.write(json::encode(holder));
}

HolderKind kindFor(WorkspaceLock::Purpose purpose)
{
    if (purpose != WorkspaceLock::Purpose::Run)
        return purpose == WorkspaceLock::Purpose::Restore ? HolderKind::Restore : HolderKind::Migration;
    const auto* program = QCoreApplication::instance();
    return program && program->inherits("QGuiApplication") ? HolderKind::Console : HolderKind::Server;
}

QString whoHolds(const QString& database, const std::optional<LockHolder>& holder)
{
    if (!holder)
        return LockText::tr("%1 is already open in another Tiffin console or server.").arg(database);
    const auto text = [&] {
        switch (holder->kind) {
        case HolderKind::Console:
            return LockText::tr("%1 is already open in another Tiffin console (process %2 on %3).");
        case HolderKind::Server:
            return LockText::tr("%1 is already open in another Tiffin server (process %2 on %3).");
        case HolderKind::Restore:
            return LockText::tr("%1 is being restored from a backup (process %2 on %3).");
        case HolderKind::Migration:
            break;
        }
        return LockText::tr("%1 is being brought up to date (process %2 on %3).");
    }();
    return text.arg(database, QString::number(holder->process), holder->host);
}

QString remedyFor(WorkspaceLock::Purpose purpose, const std::optional<LockHolder>& holder)
{
    if (holder && holder->kind >= HolderKind::Restore)
        return LockText::tr("Try again when that is done.");
    if (purpose != WorkspaceLock::Purpose::Run)
        return LockText::tr("Close that one first.");
    if (holder && !holder->url.isEmpty())
        return LockText::tr("Close that one, or connect to it with tiffin --connect %1").arg(holder->url);
    if (holder && holder->kind == HolderKind::Console)
        return LockText::tr(
            "Close that one, or turn on Sharing there and connect to it with tiffin --connect.");
    return LockText::tr("Close that one, or connect to it with tiffin --connect.");
}

Error heldElsewhere(const QString& database, WorkspaceLock::Purpose purpose,
                    const std::optional<LockHolder>& holder)
{
    return {ErrorCode::Conflict, whoHolds(database, holder) + u' ' + remedyFor(purpose, holder)};
}

} // namespace

WorkspaceLock::WorkspaceLock() = default;

WorkspaceLock::~WorkspaceLock()
{
    if (!m_database)
        return;
    releaseLog();
    m_database->unclaim();
}

// The note's lock holds the name, and the claim holds the file under any name and in any folder.
Result<std::unique_ptr<WorkspaceLock>> WorkspaceLock::take(const QString& database, Purpose purpose)
{
    std::shared_ptr<SqliteFile> file;
    try {
        file = SqliteFile::at(database);
    } catch (const StoreError& error) {
        return cannotOpen(database, error);
    }
    auto note = LockFile::take(notePathOf(database));
    if (!note && !isStoreFailure(note.error().code))
        return note.error();
    if (note && !*note)
        return heldElsewhere(database, purpose, readHolder(database));
    if (!file->claim())
        return heldElsewhere(database, purpose, std::nullopt);

    std::unique_ptr<WorkspaceLock> lock(new WorkspaceLock);
    lock->m_database = std::move(file);
    lock->m_logIndex.setFileName(QFileInfo(database).canonicalFilePath() + "-shm");
    if (note) {
        lock->m_note = std::move(*note);
        writeHolder(database,
                    {kindFor(purpose), QCoreApplication::applicationPid(), QSysInfo::machineHostName()});
    }
    return lock;
}

void WorkspaceLock::announce(const QString& database, const QString& url)
{
    auto holder = QFileInfo(database).isFile() ? readHolder(database) : std::nullopt;
    if (!holder || holder->process != QCoreApplication::applicationPid())
        return;
    holder->url = url;
    writeHolder(database, *holder);
}

// A file that is only looked into has no index in use, and one that a crash left must not seem to be.
void WorkspaceLock::keepLog()
{
    if (m_logIndex.isOpen() || !m_database->isInUse() || !m_logIndex.open(QFile::ReadOnly))
        return;
    m_database->showInUse(true);
    shareByte(m_logIndex.handle(), logIndexInUseByte, true);
}

// The index stays open, since closing it would itself drop SQLite's locks.
void WorkspaceLock::releaseLog()
{
    if (!m_logIndex.isOpen())
        return;
    m_database->showInUse(false);
    shareByte(m_logIndex.handle(), logIndexInUseByte, false);
}

} // namespace tiffin::store
