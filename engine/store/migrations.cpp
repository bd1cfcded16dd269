#include "store/migrations.h"

#include "store/drivers.h"
#include "store/inspection.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace tiffin::store {
namespace {

struct MigrationText {
    Q_DECLARE_TR_FUNCTIONS(Store)
};

/// Migration N is the files sql/N_*.sql, in the order of their names. One named *.sqlite.sql or
/// *.postgres.sql is for that database alone.
QFileInfoList migrationFiles()
{
    return QDir(":/sql").entryInfoList(QDir::Files, QDir::Name);
}

int numberOf(const QFileInfo& file)
{
    return file.fileName().section(u'_', 0, 0).toInt();
}

/// Zero for an empty database, and none for another program's.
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

Result<> admit(std::optional<int> format, const QString& location, IfMissing ifMissing)
{
    const auto refuse = [&](const QString& cause) {
        return Error{ErrorCode::BadFile,
                     MigrationText::tr("Cannot open the database %1: %2.").arg(displayName(location), cause)};
    };
    if (!format)
        return refuse(MigrationText::tr("it holds another program's tables"));
    if (*format == 0 && ifMissing == IfMissing::Refuse)
        return refuse(MigrationText::tr("it holds no Tiffin workspace"));
    if (*format > currentFormat())
        return refuse(MigrationText::tr("a later Tiffin wrote it, so upgrade this one"));
    return {};
}

void migrate(Connection& connection, bool temporary)
{
    const bool postgres = connection.dialect() == Dialect::Postgres;
    if (!postgres && !temporary)
        connection.script("PRAGMA journal_mode = WAL");
    connection.begin(Access::Write);
    if (postgres)
        connection.script(
            "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('tiffin_migrations'))");
    connection.script("CREATE TABLE IF NOT EXISTS tiffin_migrations (number BIGINT PRIMARY KEY)");

    // Read again under the lock: another engine may have been first.
    const int format = formatOf(connection).value_or(0);
    for (const auto& info : migrationFiles()) {
        if (numberOf(info) <= format || info.fileName().endsWith(postgres ? ".sqlite.sql" : ".postgres.sql"))
            continue;
        QFile file(info.filePath());
        if (!file.open(QFile::ReadOnly))
            throw StoreError(StoreError::Cause::Other, file.errorString().toStdString());
        connection.script(file.readAll());
        connection.run("INSERT INTO tiffin_migrations VALUES (?) ON CONFLICT DO NOTHING",
                       Values{std::int64_t{numberOf(info)}});
    }
    connection.commit();
}

} // namespace

int currentFormat()
{
    return numberOf(migrationFiles().constLast());
}

Result<std::unique_ptr<Connection>> open(const QString& location, IfMissing ifMissing)
{
    TIFFIN_TRY(
        inspect(location, [&](Connection& look) { return admit(formatOf(look), location, ifMissing); }));
    auto connection = connect(location, ifMissing);
    TIFFIN_TRY(connection);
    try {
        const auto format = formatOf(**connection);
        TIFFIN_TRY(admit(format, location, ifMissing));
        if (*format < currentFormat())
            migrate(**connection, location.isEmpty());
    } catch (const StoreError& error) {
        (*connection)->rollback();
        return cannotOpen(location, error);
    }
    return connection;
}

} // namespace tiffin::store
