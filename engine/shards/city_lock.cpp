#include "shards/city_lock.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <sys/file.h>
#include <sys/stat.h>

namespace tiffin::shards {
namespace {

struct CityLockText {
    Q_DECLARE_TR_FUNCTIONS(CityLock)
};

bool isStillNamed(const QFile& file)
{
    struct stat opened{};
    return fstat(file.handle(), &opened) != 0 || opened.st_nlink > 0;
}

} // namespace

// QLockFile judges by the host's name, and so would never let go for a container that was killed.
Result<std::unique_ptr<LockFile>> LockFile::take(const QString& path)
{
    std::unique_ptr<LockFile> lock(new LockFile);
    auto& file = lock->m_file;
    file.setFileName(path);
    const auto failure = [&](const QString& cause) {
        return Error{ErrorCode::BadFile, CityLockText::tr("Cannot lock %1: %2.").arg(path, cause)};
    };
    // The last holder removes the file, perhaps just after it was opened here.
    while (!lock->m_held) {
        file.close();
        if (!file.open(QFile::ReadWrite))
            return failure(file.errorString());
        if (flock(file.handle(), LOCK_EX | LOCK_NB) == 0)
            lock->m_held = isStillNamed(file);
        else if (errno == EWOULDBLOCK)
            return nullptr;
        else
            return failure(qt_error_string(errno));
    }
    return lock;
}

LockFile::~LockFile()
{
    if (m_held)
        QFile::remove(m_file.fileName());
}

CityLock::CityLock(store::Connection& connection, CityId city, Purpose purpose)
    : m_connection(connection), m_city(city), m_purpose(purpose)
{
}

Result<std::unique_ptr<CityLock>> CityLock::take(store::Connection& connection, const QString& database,
                                                 CityId city, Purpose purpose)
{
    std::unique_ptr<CityLock> lock(new CityLock(connection, city, purpose));
    if (connection.dialect() == store::Dialect::Postgres) {
        const auto taken = lock->ask("pg_try_advisory_lock");
        TIFFIN_TRY(taken);
        lock->m_heldOnServer = *taken;
    } else {
        // Only one program runs a SQLite file, so there is nobody to share it with.
        auto file =
            LockFile::take(QFileInfo(database).canonicalFilePath() + "-lock-" + QString::number(city.value));
        TIFFIN_TRY(file);
        lock->m_file = std::move(*file);
    }
    if (!lock->m_heldOnServer && !lock->m_file)
        lock.reset();
    return lock;
}

CityLock::~CityLock()
{
    if (m_heldOnServer)
        std::ignore = ask("pg_advisory_unlock");
}

// The table's number keeps apart the workspaces that are schemas of one database.
Result<bool> CityLock::ask(const std::string& function)
{
    bool granted = false;
    try {
        m_connection.run("SELECT " + function + (m_purpose == Purpose::Run ? "_shared" : "") +
                             "('cities'::regclass::oid::integer, ?)::integer",
                         store::Values{m_city.value},
                         [&](const store::Cursor& row) { granted = row.integer(0) != 0; });
    } catch (const store::StoreError& error) {
        return error.toError();
    }
    return granted;
}

} // namespace tiffin::shards
