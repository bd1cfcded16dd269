#include "store/inspection.h"

#include "store/drivers.h"
#include "store/sqlite_file.h"
#include "store/sqlite_log.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>

#include <thread>

namespace tiffin::store {
namespace {

struct InspectionText {
    Q_DECLARE_TR_FUNCTIONS(Store)
};

/// A command opens its file several times over, and need not read it through each time.
class SoundFiles {
public:
    static SoundFiles& known()
    {
        static auto* files = new SoundFiles;
        return *files;
    }
    bool has(const QString& stamp)
    {
        const std::scoped_lock lock(m_mutex);
        return stamp == m_last;
    }
    void add(const QString& stamp)
    {
        const std::scoped_lock lock(m_mutex);
        m_last = stamp;
    }

private:
    std::mutex m_mutex;
    QString m_last;
};

[[noreturn]] void throwDamage(const std::string& what)
{
    throw StoreError(StoreError::Cause::Damaged, what);
}

void inspectBytes(const SqliteFile& file, const QString& path)
{
    const QByteArray magic("SQLite format 3\0", 16);
    if (file.size() > 0 && file.head(magic.size()) != magic)
        throwDamage("file is not a database");
    QFile log(path + "-wal");
    if (!log.open(QFile::ReadOnly))
        return;
    const auto survey = surveyLog(log);
    if (survey.broken)
        throwDamage("its -wal file holds changes that cannot be read");
    if ((file.size() == 0 && log.size() > 0) || !survey.completes(file.size()))
        throwDamage("the file is cut short");
}

/// SQLite finds the log by the file's name. Under a hard link it would begin a second one, and each would
/// undo the other.
bool isOpenUnderAnotherName(const SqliteFile& file, const QString& path)
{
    constexpr qsizetype versionByte = 18;
    const bool hasLog = file.head(versionByte + 1).mid(versionByte) == "\x02";
    // A connection that is just opening or closing holds the file without the log's index.
    for (const QDeadlineTimer patience(1000);
         hasLog && !QFileInfo::exists(path + "-shm") && file.isInUse();) {
        if (patience.hasExpired())
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return false;
}

void inspectPages(Connection& connection, qint64 size)
{
    if (size > largestFileReadThrough) {
        for (auto table : connection.tableNames())
            connection.script("SELECT * FROM \"" + table.replace(u'"', "\"\"").toUtf8() + "\" LIMIT 1");
        return;
    }
    // A value that breaks a rule is for `tiffin check` to tell of.
    connection.script("PRAGMA ignore_check_constraints = ON");
    connection.run("PRAGMA quick_check(1)", {}, [](const Cursor& row) {
        const auto verdict = row.text(0);
        if (verdict != "ok")
            throwDamage(std::string(verdict.substr(verdict.rfind('\n') + 1)));
    });
}

Result<> inspectAtRest(const SqliteFile& file, const QString& path,
                       const std::function<Result<>(Connection&)>& admit)
{
    const auto stamp = stampOf(path);
    const bool known = SoundFiles::known().has(stamp);
    if (!known)
        inspectBytes(file, path);
    const auto connection = lookIntoSqlite(path);
    TIFFIN_TRY(admit(*connection));
    if (known)
        return {};
    inspectPages(*connection, file.size());
    // File times are coarse, so one that has just been written may be written again under the same stamp.
    const auto written = std::max(QFileInfo(path).lastModified(), QFileInfo(path + "-wal").lastModified());
    if (written.msecsTo(QDateTime::currentDateTimeUtc()) > 50)
        SoundFiles::known().add(stamp);
    return {};
}

} // namespace

Result<> inspect(const QString& location, const std::function<Result<>(Connection&)>& admit)
{
    if (location.contains("://") || !QFileInfo(location).isFile())
        return {};
    const auto path = QFileInfo(location).canonicalFilePath();
    const auto stamp = stampOf(path);
    std::shared_ptr<SqliteFile> file;
    Result<> verdict;
    try {
        file = SqliteFile::at(path);
        if (isOpenUnderAnotherName(*file, path)) {
            return Error{
                ErrorCode::Conflict,
                InspectionText::tr("%1 is already open under another name, such as a hard link. Use the "
                                   "name by which it was opened.")
                    .arg(location)};
        }
        if (!file->isInUse())
            verdict = inspectAtRest(*file, path, admit);
    } catch (const StoreError& error) {
        verdict = cannotOpen(location, error);
    }
    // Another program has begun to write meanwhile, so what was read means nothing.
    if (!verdict && file && (file->isInUse() || stampOf(path) != stamp))
        return {};
    return verdict;
}

} // namespace tiffin::store
