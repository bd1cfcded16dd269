#include "shards/city_lock.h"

#include <QFileInfo>

namespace tiffin::shards {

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
        auto file = store::LockFile::take(QFileInfo(database).canonicalFilePath() + "-lock-" +
                                          QString::number(city.value));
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
