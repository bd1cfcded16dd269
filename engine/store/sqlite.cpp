#include "store/drivers.h"
#include "store/sqlite_file.h"
#include "store/sqlite_handle.h"
#include "store/whereabouts.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryFile>

namespace tiffin::store {
namespace {

class SqliteCursor final : public Cursor {
public:
    explicit SqliteCursor(sqlite3_stmt* statement) : m_statement(statement) {}

    bool isNull(int column) const override { return sqlite3_column_type(m_statement, column) == SQLITE_NULL; }
    std::int64_t integer(int column) const override { return sqlite3_column_int64(m_statement, column); }
    double real(int column) const override { return sqlite3_column_double(m_statement, column); }
    std::string_view text(int column) const override
    {
        const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(m_statement, column));
        return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(m_statement, column))};
    }

private:
    sqlite3_stmt* m_statement;
};

class SqliteConnection final : public Connection {
public:
    /// One that is to write reads instead, for as long as it cannot.
    SqliteConnection(const QString& path, SqliteMode mode)
        : m_path(QFileInfo(path).canonicalFilePath()), m_file(SqliteFile::at(path)), m_whereabouts(m_path)
    {
        if (mode == SqliteMode::Write)
            openAsFarAsPossible();
        else
            open(mode);
    }
    SqliteConnection(const SqliteConnection&) = delete;
    SqliteConnection& operator=(const SqliteConnection&) = delete;

    ~SqliteConnection() override
    {
        sendLogAfterFile();
        if (m_file->damage())
            sqlite3_db_config(m_database.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    }

    /// For a file that is meant to lose its name.
    void goNameless() { m_whereabouts.reset(); }

    Dialect dialect() const override { return Dialect::Sqlite; }

    std::int64_t run(std::string_view sql, std::span<const Value> values, const RowVisitor& visit) override
    {
        const auto& prepared = prepare(sql);
        auto* statement = prepared.handle.get();
        const auto reset = qScopeGuard([&] { sqlite3_reset(statement); });
        for (std::size_t index = 0; index < prepared.sql.count(); ++index)
            expect(bind(statement, static_cast<int>(index) + 1, prepared.sql.pick(values, index)));

        const SqliteCursor cursor(statement);
        int status = SQLITE_ROW;
        for (errno = 0; (status = sqlite3_step(statement)) == SQLITE_ROW; errno = 0) {
            if (visit)
                visit(cursor);
        }
        expect(status == SQLITE_DONE ? SQLITE_OK : status);
        return sqlite3_stmt_readonly(statement) != 0 ? 0 : sqlite3_changes64(m_database.get());
    }

    void script(const QByteArray& sql) override
    {
        errno = 0;
        expect(sqlite3_exec(m_database.get(), sql.constData(), nullptr, nullptr, nullptr));
    }

    void begin(Access access) override
    {
        if (access == Access::Read) {
            if (m_mode == SqliteMode::Look && (m_file->isInUse() || stampOf(m_path) != m_stamp))
                openAsFarAsPossible();
            run("BEGIN", {}, {});
            return;
        }
        // An open file could still be written, but whoever made it read-only meant that it should not be.
        if (!mayWrite(m_path))
            m_obstacle = readOnly();
        if (const auto obstacle = findObstacle())
            throw StoreError(*obstacle);
        run("BEGIN IMMEDIATE", {}, {});
    }

    void rollback() noexcept override
    {
        if (sqlite3_get_autocommit(m_database.get()) == 0)
            sqlite3_exec(m_database.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    }

    // A writing transaction holds the whole database.
    std::string_view lockClause() const override { return {}; }

    std::vector<QString> tableNames() override
    {
        return texts("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name");
    }

    std::vector<QString> findDamage() override
    {
        auto damage =
            texts("SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'");
        if (!damage.empty() && m_mode != SqliteMode::Look)
            m_file->noteDamage(damage.front().section(u'\n', -1).toStdString());
        std::ranges::move(
            texts("SELECT DISTINCT 'a row of ' || \"table\" || ' names a missing row of ' || parent "
                  "FROM pragma_foreign_key_check"),
            std::back_inserter(damage));
        return damage;
    }

    std::optional<StoreError> findObstacle() override
    {
        if (m_whereabouts && m_whereabouts->isAstray()) {
            sendLogAfterFile();
            return StoreError(StoreError::Cause::ReadOnly, std::string(Whereabouts::astray));
        }
        if (m_obstacle && !m_file->damage() && mayWriteDatabase(m_path)) {
            try {
                if (m_mode != SqliteMode::Write)
                    openAsFarAsPossible();
                if (m_mode == SqliteMode::Write) {
                    proveRoom();
                    m_obstacle.reset();
                }
            } catch (const StoreError&) {
                rollback();
            }
        }
        const auto damage = m_file->damage();
        return damage ? damage : m_obstacle;
    }

    void rest() override
    {
        if (m_logPages >= restingLogPages)
            checkpoint();
    }

    bool scrub() override
    {
        if (findObstacle())
            return false;
        sqlite3_busy_timeout(m_database.get(), 0);
        const auto restore = qScopeGuard([this] { sqlite3_busy_timeout(m_database.get(), lockWaitMs); });
        return texts("PRAGMA wal_checkpoint(TRUNCATE)").at(0) == u"0";
    }

    void heed(const std::atomic<bool>* stopping) override
    {
        constexpr int stepsBetweenLooks = 1000;
        m_stopping = stopping;
        sqlite3_progress_handler(m_database.get(), stopping ? stepsBetweenLooks : 0, mustStop, this);
    }

private:
    static constexpr int lockWaitMs = 10'000;
    /// The write-ahead log is folded into the file at a rest once it is this long, and at a commit if it
    /// grows to the second length.
    static constexpr int restingLogPages = 4000;
    static constexpr int longestLogPages = 40'000;

    static StoreError readOnly() { return {StoreError::Cause::ReadOnly, "it is read-only"}; }

    static bool isObstacle(const StoreError& error)
    {
        return error.cause() == StoreError::Cause::Full || error.cause() == StoreError::Cause::ReadOnly;
    }

    void open(SqliteMode mode)
    {
        m_statements.clear();
        // Until it is open it counts as a look that is out of date, and so is tried again.
        m_mode = SqliteMode::Look;
        m_stamp.clear();
        const auto stamp = stampOf(m_path);
        openHandle(m_database, m_path, mode);
        sqlite3_busy_timeout(m_database.get(), lockWaitMs);
        sqlite3_wal_hook(m_database.get(), noteCommit, this);
        heed(m_stopping);
        script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
               "PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY");
        m_mode = mode;
        m_stamp = stamp;
    }

    // Left to itself, SQLite could not read where it cannot make its side files. Where it can, it would make
    // them as read-only as the file, and they would stay so once that was mended.
    void openAsFarAsPossible()
    {
        if (!mayWriteDatabase(m_path))
            m_obstacle = readOnly();
        else if (tryToOpen(SqliteMode::Write))
            return;
        if (!m_file->isInUse() || !tryToOpen(SqliteMode::Read))
            open(SqliteMode::Look);
    }

    bool tryToOpen(SqliteMode mode)
    {
        try {
            open(mode);
            return true;
        } catch (const StoreError& error) {
            if (!isObstacle(error))
                throw;
            m_obstacle = error;
            m_statements.clear();
            m_database.reset();
            return false;
        }
    }

    /// Writes far more to the log than a command does, and takes it back. So a disk with a few free pages
    /// still counts as full, and does not take every other command.
    void proveRoom()
    {
        script("BEGIN IMMEDIATE; CREATE TABLE tiffin_room AS SELECT zeroblob(1 << 20)");
        expect(sqlite3_db_cacheflush(m_database.get()));
        rollback();
    }

    static int mustStop(void* connection)
    {
        return *static_cast<SqliteConnection*>(connection)->m_stopping ? 1 : 0;
    }

    static int noteCommit(void* connection, sqlite3*, const char*, int logPages)
    {
        auto& self = *static_cast<SqliteConnection*>(connection);
        self.m_logPages = logPages;
        if (logPages >= longestLogPages)
            self.checkpoint();
        return SQLITE_OK;
    }

    // One that fails loses nothing, since the log still holds it all, and the next commit asks again.
    void checkpoint()
    {
        if (!m_file->damage())
            sqlite3_wal_checkpoint(m_database.get(), nullptr);
        m_logPages = 0;
    }

    /// SQLite would leave the latest changes under the old name. A file that has no name left may have been
    /// moved to another disk, and then the log is all that there is of them.
    void sendLogAfterFile()
    {
        if (m_mode != SqliteMode::Write || !m_whereabouts || !m_whereabouts->wasOnlyRenamed() ||
            m_file->damage())
            return;
        sqlite3_busy_timeout(m_database.get(), 0);
        sqlite3_wal_checkpoint_v2(m_database.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
        sqlite3_busy_timeout(m_database.get(), lockWaitMs);
    }

    struct Statement {
        NumberedSql sql;
        std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> handle{nullptr, sqlite3_finalize};
    };

    static int bind(sqlite3_stmt* statement, int number, const Value& value)
    {
        if (const auto* integer = std::get_if<std::int64_t>(&value))
            return sqlite3_bind_int64(statement, number, *integer);
        if (const auto* real = std::get_if<double>(&value))
            return sqlite3_bind_double(statement, number, *real);
        if (const auto* text = std::get_if<QByteArray>(&value)) {
            return sqlite3_bind_text(statement, number, text->constData(), static_cast<int>(text->size()),
                                     SQLITE_STATIC);
        }
        return sqlite3_bind_null(statement, number);
    }

    const Statement& prepare(std::string_view sql)
    {
        if (const auto known = m_statements.find(sql); known != m_statements.end())
            return known->second;
        Statement statement{numberPlaceholders(sql, '?')};
        sqlite3_stmt* handle = nullptr;
        errno = 0;
        expect(sqlite3_prepare_v3(m_database.get(), statement.sql.text.c_str(), -1, SQLITE_PREPARE_PERSISTENT,
                                  &handle, nullptr));
        statement.handle.reset(handle);
        return m_statements.emplace(sql, std::move(statement)).first->second;
    }

    std::vector<QString> texts(std::string_view sql)
    {
        std::vector<QString> found;
        run(sql, {}, [&](const Cursor& row) { found.push_back(QString::fromUtf8(row.text(0))); });
        return found;
    }

    void expect(int status)
    {
        if (status == SQLITE_OK)
            return;
        const auto failure = failureOf(m_database.get(), status);
        // A look takes no lock, so what seems damage to it may be another program's writing.
        if (failure.cause() == StoreError::Cause::Damaged && m_mode != SqliteMode::Look)
            m_file->noteDamage(failure.what());
        if (isObstacle(failure) && m_mode == SqliteMode::Write)
            m_obstacle = failure;
        throw StoreError(failure);
    }

    QString m_path;
    std::shared_ptr<SqliteFile> m_file;
    std::optional<Whereabouts> m_whereabouts;
    SqliteMode m_mode = SqliteMode::Look;
    /// Of the file as it was opened.
    QString m_stamp;
    /// A full disk or a read-only file, until writing has been shown to work again.
    std::optional<StoreError> m_obstacle;
    SqliteHandle m_database{nullptr, sqlite3_close_v2};
    StatementCache<Statement> m_statements;
    int m_logPages = 0;
    const std::atomic<bool>* m_stopping = nullptr;
};

} // namespace

std::unique_ptr<Connection> openSqlite(const QString& path, IfMissing ifMissing)
{
    if (ifMissing == IfMissing::Create)
        createSqliteFile(path);
    return std::make_unique<SqliteConnection>(path, SqliteMode::Write);
}

std::unique_ptr<Connection> lookIntoSqlite(const QString& path)
{
    return std::make_unique<SqliteConnection>(path, SqliteMode::Look);
}

// SQLite's own temporary databases keep changed pages in memory and walk them all at each commit. This is an
// ordinary file whose name is removed at once, so that not even a crash leaves it behind.
std::unique_ptr<Connection> openScratchSqlite()
{
    QTemporaryFile file;
    if (!file.open())
        throw StoreError(StoreError::Cause::Other, file.errorString().toStdString());
    auto connection = std::make_unique<SqliteConnection>(file.fileName(), SqliteMode::Write);
    connection->goNameless();
    connection->script(
        "PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY;"
        "PRAGMA user_version = 0");
    return connection;
}

} // namespace tiffin::store
