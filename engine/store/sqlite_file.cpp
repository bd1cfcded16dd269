#include "store/sqlite_file.h"

#include <QFile>
#include <QFileInfo>

#include <fcntl.h>
#include <map>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tiffin::store {
namespace {

/// The first of the bytes on which each of SQLite's connections holds a shared lock.
constexpr off_t inUseByte = 0x40000002;

struct OpenFiles {
    struct Entry {
        std::unique_ptr<SqliteFile> file;
        int users = 0;
    };
    std::mutex mutex;
    std::map<std::pair<dev_t, ino_t>, Entry> entries;
};

/// A connection that its database keeps waiting may outlast `main`.
OpenFiles& openFiles()
{
    static auto* files = new OpenFiles;
    return *files;
}

[[noreturn]] void throwErrno()
{
    throw StoreError(StoreError::Cause::Other, qt_error_string(errno).toStdString());
}

} // namespace

std::shared_ptr<SqliteFile> SqliteFile::at(const QString& path)
{
    const auto name = QFile::encodeName(path);
    auto& files = openFiles();
    const std::scoped_lock lock(files.mutex);
    struct stat facts{};
    if (stat(name.constData(), &facts) != 0)
        throwErrno();
    if (!S_ISREG(facts.st_mode))
        throw StoreError(StoreError::Cause::Other, "it is not an ordinary file");
    const std::pair key{facts.st_dev, facts.st_ino};
    if (!files.entries.contains(key)) {
        const int descriptor = ::open(name.constData(), O_RDONLY | O_CLOEXEC);
        if (descriptor < 0)
            throwErrno();
        files.entries[key].file.reset(new SqliteFile(descriptor));
    }
    auto& entry = files.entries[key];
    ++entry.users;
    // The last user closes it under the lock, so that no new connection has come meanwhile.
    return {entry.file.get(), [key](const SqliteFile*) {
                auto& all = openFiles();
                const std::scoped_lock leaving(all.mutex);
                if (--all.entries[key].users == 0)
                    all.entries.erase(key);
            }};
}

SqliteFile::~SqliteFile()
{
    close(m_descriptor);
}

qint64 SqliteFile::size() const
{
    struct stat facts{};
    if (fstat(m_descriptor, &facts) != 0)
        throwErrno();
    return facts.st_size;
}

QByteArray SqliteFile::head(qsizetype bytes) const
{
    QByteArray head(bytes, 0);
    const auto got = pread(m_descriptor, head.data(), static_cast<std::size_t>(bytes), 0);
    if (got < 0)
        throwErrno();
    return head.left(got);
}

bool SqliteFile::isInUse() const
{
    // Asked as a lock of its own kind, which SQLite's locks in this very process also stand against.
    struct flock range{.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = inUseByte, .l_len = 1};
    return fcntl(m_descriptor, F_OFD_GETLK, &range) != 0 || range.l_type != F_UNLCK;
}

void SqliteFile::showInUse(bool inUse) const
{
    shareByte(m_descriptor, inUseByte, inUse);
}

// SQLite does not use this kind of lock, and one can be had on a file that may only be read.
bool SqliteFile::claim()
{
    const std::scoped_lock lock(m_mutex);
    if (m_claimed || (flock(m_descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK))
        return false;
    m_claimed = true;
    return true;
}

void SqliteFile::unclaim()
{
    const std::scoped_lock lock(m_mutex);
    flock(m_descriptor, LOCK_UN);
    m_claimed = false;
}

void SqliteFile::noteDamage(const std::string& what)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_damage)
        m_damage.emplace(StoreError::Cause::Damaged, what);
}

std::optional<StoreError> SqliteFile::damage() const
{
    const std::scoped_lock lock(m_mutex);
    return m_damage;
}

void shareByte(int descriptor, qint64 byte, bool held)
{
    const short type = held ? F_RDLCK : F_UNLCK;
    struct flock range{.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    fcntl(descriptor, F_OFD_SETLK, &range);
}

bool mayWrite(const QString& path)
{
    return faccessat(AT_FDCWD, QFile::encodeName(path).constData(), W_OK, AT_EACCESS) == 0 ||
           causeOfErrno(errno) != StoreError::Cause::ReadOnly;
}

bool mayWriteDatabase(const QString& path)
{
    const auto mayHave = [&](const QString& side) {
        return mayWrite(QFileInfo::exists(side) ? side : QFileInfo(side).absolutePath());
    };
    return mayWrite(path) && mayHave(path + "-wal") && mayHave(path + "-shm");
}

QString stampOf(const QString& path)
{
    QString stamp;
    for (const auto& name : {path, QString(path + "-wal")}) {
        struct stat facts{};
        if (stat(QFile::encodeName(name).constData(), &facts) != 0 || facts.st_size == 0)
            continue;
        for (const qint64 part : std::array<qint64, 4>{static_cast<qint64>(facts.st_ino), facts.st_size,
                                                       facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec})
            stamp += QString::number(part) + u' ';
    }
    return stamp;
}

std::optional<StoreError::Cause> causeOfErrno(int number)
{
    if (number == ENOSPC || number == EDQUOT || number == EFBIG)
        return StoreError::Cause::Full;
    if (number == EROFS || number == EACCES || number == EPERM)
        return StoreError::Cause::ReadOnly;
    return std::nullopt;
}

} // namespace tiffin::store
