#include "store/upgrade.h"

#include "store/backup_draft.h"
#include "store/backup_shelf.h"
#include "store/city_tables.h"
#include "store/workspace_lock.h"

#include <QCoreApplication>
#include <QDir>

#include <mutex>

namespace tiffin::store {
namespace {

struct UpgradeText {
    Q_DECLARE_TR_FUNCTIONS(Store)
};

std::vector<MigrationFile> readMigrations()
{
    std::vector<MigrationFile> files;
    for (const auto& info : QDir(":/sql").entryInfoList(QDir::Files, QDir::Name)) {
        if (QFile file(info.filePath()); file.open(QFile::ReadOnly))
            files.push_back({info.fileName(), file.readAll()});
    }
    return files;
}

/// On a connection of its own, which still sees the old format.
Result<> backUpBeforeUpgrade(const QString& location, const Upgrade& upgrade)
{
    const BackupLabel label{BackupKind::BeforeUpgrade, SystemClock().now()};
    const auto file = BackupShelf(location).placeFor(label);
    TIFFIN_TRY(file);
    const auto source = connect(location, IfMissing::Refuse);
    TIFFIN_TRY(source);
    const auto draft = BackupDraft::of(**source, *file, upgrade);
    TIFFIN_TRY(draft);
    TIFFIN_TRY((*draft)->refuseDamage());
    return (*draft)->publish(label, BackupDraft::IfTaken::Refuse);
}

void applyFrom(Connection& connection, int format, const Upgrade& upgrade)
{
    const auto* notOurs = connection.dialect() == Dialect::Postgres ? ".sqlite.sql" : ".postgres.sql";
    for (const auto& file : upgrade.files) {
        if (file.number() <= format)
            continue;
        if (!file.name.endsWith(notOurs))
            connection.script(file.sql);
        connection.run("INSERT INTO tiffin_migrations VALUES (?) ON CONFLICT DO NOTHING",
                       Values{std::int64_t{file.number()}});
    }
}

/// It throws StoreError, and leaves the transaction to be rolled back if it fails.
Result<> migrateAlone(Connection& connection, const QString& location, const Upgrade& upgrade)
{
    const bool postgres = connection.dialect() == Dialect::Postgres;
    if (!postgres && !location.isEmpty())
        connection.script("PRAGMA journal_mode = WAL");
    connection.begin(Access::Write);
    allowLongWork(connection);
    if (postgres)
        connection.script(
            "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('tiffin_migrations'))");
    connection.script("CREATE TABLE IF NOT EXISTS tiffin_migrations (number BIGINT PRIMARY KEY)");

    // Read again under the lock: another engine may have been first.
    const int format = formatOf(connection).value_or(0);
    if (upgrade.backsUp && format > 0 && format < upgrade.format()) {
        if (const auto kept = backUpBeforeUpgrade(location, upgrade); !kept) {
            return Error{kept.error().code,
                         UpgradeText::tr("%1 was not upgraded, since it could not be backed up first. %2")
                             .arg(displayName(location), kept.error().message)};
        }
    }
    applyFrom(connection, format, upgrade);
    connection.commit();
    return {};
}

} // namespace

const std::vector<MigrationFile>& builtInMigrations()
{
    static const auto files = readMigrations();
    return files;
}

std::optional<int> formatOf(Connection& connection)
{
    const auto tables = connection.tableNames();
    if (std::ranges::find(tables, "tiffin_migrations") == tables.end()) {
        // A server's schema may hold extensions' tables, which are no other program's data.
        const bool unused = tables.empty() || connection.dialect() == Dialect::Postgres;
        return unused ? std::optional(0) : std::nullopt;
    }
    int format = 0;
    connection.run("SELECT COALESCE(MAX(number), 0) FROM tiffin_migrations", {},
                   [&](const Cursor& row) { format = static_cast<int>(row.integer(0)); });
    return format;
}

Result<> migrate(Connection& connection, const QString& location, const Upgrade& upgrade)
{
    // The file's lock would refuse this program's other threads, which should wait instead.
    static std::mutex oneAtATime;
    std::unique_lock turn(oneAtATime, std::defer_lock);
    Result<std::unique_ptr<WorkspaceLock>> alone;
    if (upgrade.backsUp && !connection.session() && formatOf(connection) > 0) {
        turn.lock();
        if (formatOf(connection) == upgrade.format())
            return {};
        alone = WorkspaceLock::take(location, WorkspaceLock::Purpose::Migrate);
        TIFFIN_TRY(alone);
    }
    auto migrated = migrateAlone(connection, location, upgrade);
    if (!migrated)
        connection.rollback();
    return migrated;
}

} // namespace tiffin::store
