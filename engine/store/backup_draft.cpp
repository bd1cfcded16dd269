#include "store/backup_draft.h"

#include "store/city_tables.h"
#include "store/migrations.h"
#include "store/values.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>
#include <QStorageInfo>
#include <QTemporaryFile>

#include <fcntl.h>
#include <unistd.h>

namespace tiffin::store {
namespace {

struct DraftText {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

/// Left free, since the workspace may be on the same disk.
constexpr std::int64_t spareBytes = 32 << 20;
constexpr std::string_view allEvents = "(SELECT COALESCE(SUM(value), 0) FROM counters WHERE name = 'events')";

std::int64_t numberFrom(Connection& connection, std::string_view sql)
{
    std::int64_t number = 0;
    connection.run(sql, {}, [&](const Cursor& row) { number = row.integer(0); });
    return number;
}

std::int64_t bytesOf(Connection& connection)
{
    return numberFrom(connection,
                      connection.dialect() == Dialect::Sqlite
                          ? "SELECT (page_count - freelist_count) * page_size "
                            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
                          : "SELECT COALESCE(SUM(pg_total_relation_size(oid)), 0)::bigint FROM pg_class "
                            "WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace");
}

void writeLabel(Connection& connection, std::optional<BackupLabel> label)
{
    connection.script("DROP TABLE IF EXISTS backup_label");
    if (!label)
        return;
    connection.script(
        "CREATE TABLE backup_label (kind TEXT NOT NULL, taken_at BIGINT NOT NULL, events BIGINT NOT NULL)");
    connection.run("INSERT INTO backup_label VALUES (?, ?, " + std::string(allEvents) + ')',
                   Values{toValue(label->kind), toValue(label->takenAt)});
}

QString noRoomForDraft()
{
    return DraftText::tr("There is no room for it. Free some space on its disk, or raise the quota.");
}

/// The disk that is full is the copy's, which need not be the database's.
QString whyNotCopied(const Error& error)
{
    return error.code == ErrorCode::DiskFull ? noRoomForDraft() : error.message;
}

bool reachDisk(const QString& path)
{
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    const bool synced = handle >= 0 && fsync(handle) == 0;
    if (handle >= 0)
        close(handle);
    return synced;
}

} // namespace

std::optional<BackupLabel> BackupLabel::of(Connection& connection)
{
    std::optional<BackupLabel> label;
    if (std::ranges::count(connection.tableNames(), QString("backup_label")) == 0)
        return label;
    connection.run("SELECT kind, taken_at, events <> " + std::string(allEvents) + " FROM backup_label", {},
                   [&](const Cursor& row) {
                       label = {fromColumn<BackupKind>(row, 0), fromColumn<Time>(row, 1),
                                row.integer(2) != 0};
                   });
    return label;
}

void copyAndCompare(Connection& from, CityId city, Connection& to)
{
    if (const auto copied = copyCity(from, city, to, city); copied != digestOf(to, city))
        throw StoreError(StoreError::Cause::Other, "the copy differs from what was read");
}

Result<std::unique_ptr<BackupDraft>> BackupDraft::of(Connection& source, const QString& destination,
                                                     const Upgrade& known, const std::atomic<bool>* stopping)
{
    std::unique_ptr<BackupDraft> draft(new BackupDraft(destination));
    source.heed(stopping);
    try {
        TIFFIN_TRY(draft->begin(bytesOf(source)));
        TIFFIN_TRY(source.dialect() == Dialect::Sqlite ? draft->copyFile(source)
                                                       : draft->copyTables(source, known, stopping));
        draft->m_connection->heed(stopping);
    } catch (const StoreError& error) {
        return draft->failure(whyNotCopied(error.toError()));
    }
    return draft;
}

Result<std::unique_ptr<BackupDraft>> BackupDraft::ofBackup(const QString& file, const QString& destination)
{
    std::unique_ptr<BackupDraft> draft(new BackupDraft(destination));
    TIFFIN_TRY(draft->begin(QFileInfo(file).size()));
    if (QFileInfo(file + "-wal").size() > 0) {
        // It has been opened as a workspace, and part of it is in its log.
        const auto source = connect(file, IfMissing::Refuse);
        TIFFIN_TRY(source);
        TIFFIN_TRY(draft->copyFile(**source));
        draft->m_connection.reset();
    } else {
        QFile from(file);
        QFile to(draft->m_path);
        bool good = from.open(QFile::ReadOnly) && to.open(QFile::WriteOnly | QFile::Unbuffered);
        while (good && !from.atEnd()) {
            const auto part = from.read(1 << 20);
            good = !part.isEmpty() && to.write(part) == part.size();
        }
        if (from.error() != QFile::NoError)
            return Error{ErrorCode::BadFile,
                         DraftText::tr("Cannot read %1: %2.").arg(file, from.errorString())};
        // A write that is cut short sets no error.
        if (!good && (to.error() == QFile::NoError || to.error() == QFile::ResourceError))
            return draft->failure(noRoomForDraft());
        if (!good)
            return draft->failure(to.errorString() + u'.');
    }
    auto opened = open(draft->m_path, IfMissing::Refuse, {.backsUp = false});
    if (!opened)
        return Error{opened.error().code, opened.error().message.replace(draft->m_path, file)};
    draft->m_connection = std::move(*opened);
    return draft;
}

BackupDraft::~BackupDraft()
{
    m_connection.reset();
    if (m_path.isEmpty())
        return;
    for (const auto* ending : {"", "-wal", "-shm", "-journal"})
        QFile::remove(m_path + ending);
}

Error BackupDraft::failure(const QString& cause) const
{
    return {ErrorCode::BadFile, DraftText::tr("Cannot write %1. %2").arg(m_destination, cause)};
}

Result<> BackupDraft::begin(std::int64_t bytes)
{
    const QFileInfo destination(m_destination);
    if (!QFileInfo(destination.absolutePath()).isDir())
        return failure(DraftText::tr("Its folder does not exist."));
    if (const QStorageInfo disk(destination.absolutePath());
        disk.bytesTotal() > 0 && disk.bytesAvailable() < bytes + spareBytes) {
        return Error{ErrorCode::DiskFull,
                     failure(DraftText::tr("It needs %1, and its disk has %2 free.")
                                 .arg(QLocale().formattedDataSize(bytes + spareBytes),
                                      QLocale().formattedDataSize(disk.bytesAvailable())))
                         .message};
    }
    QTemporaryFile file(destination.absoluteFilePath() + mark + "XXXXXX");
    if (!file.open())
        return failure(file.errorString() + u'.');
    file.setAutoRemove(false);
    m_path = file.fileName();
    return {};
}

Result<> BackupDraft::copyFile(Connection& source)
{
    try {
        source.run("VACUUM INTO ?", Values{m_path.toUtf8()});
    } catch (const StoreError& error) {
        return Error{error.toError().code, failure(whyNotCopied(error.toError())).message};
    }
    auto opened = connect(m_path, IfMissing::Refuse);
    TIFFIN_TRY(opened);
    m_connection = std::move(*opened);
    return {};
}

Result<> BackupDraft::copyTables(Connection& source, Upgrade known, const std::atomic<bool>* stopping)
{
    const auto format = formatOf(source);
    std::erase_if(known.files, [&](const MigrationFile& file) { return file.number() > format; });
    auto opened = open(m_path, IfMissing::Create, known);
    TIFFIN_TRY(opened);
    m_connection = std::move(*opened);
    m_connection->heed(stopping);
    // A log would hold a second copy of everything until the commit.
    m_connection->script("PRAGMA journal_mode = DELETE");
    m_connection->begin(Access::Write);
    const auto copied = transact(source, Access::Read, [&] {
        allowLongWork(source);
        copyHomeTables(source, *m_connection);
        std::vector<CityId> cities;
        source.run("SELECT id FROM cities", {},
                   [&](const Cursor& row) { cities.push_back({row.integer(0)}); });
        for (const auto city : cities)
            copyAndCompare(source, city, *m_connection);
    });
    if (!copied)
        return failure(whyNotCopied(copied.error()));
    m_connection->commit();
    return {};
}

Result<> BackupDraft::refuseDamage() const
{
    std::vector<QString> damage;
    TIFFIN_TRY(transact(*m_connection, Access::Read, [&] { damage = m_connection->findDamage(); }));
    if (damage.empty())
        return {};
    return Error{ErrorCode::Damaged, DraftText::tr("The copy is damaged: %1.").arg(damage.front())};
}

Result<> BackupDraft::publish(std::optional<BackupLabel> label, IfTaken ifTaken)
{
    try {
        // Leaving the log's mode folds the log in, or fails. A workspace needs that mode.
        m_connection->script("PRAGMA journal_mode = DELETE");
        writeLabel(*m_connection, label);
        m_connection->script("PRAGMA journal_mode = WAL");
    } catch (const StoreError& error) {
        return failure(whyNotCopied(error.toError()));
    }
    m_connection.reset();
    if (!reachDisk(m_path))
        return failure(qt_error_string(errno) + u'.');
    if (ifTaken == IfTaken::Replace) {
        if (std::rename(QFile::encodeName(m_path).constData(),
                        QFile::encodeName(m_destination).constData()) != 0)
            return failure(qt_error_string(errno) + u'.');
    } else if (QFile file(m_path); !file.rename(m_destination)) {
        return failure(file.errorString() + u'.');
    }
    m_path.clear();
    // Some file systems cannot sync a folder.
    std::ignore = reachDisk(QFileInfo(m_destination).absolutePath());
    return {};
}

} // namespace tiffin::store
