#include "store/drivers.h"

#include <QScopeGuard>
#include <QTemporaryFile>
#include <sqlite3.h>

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
    SqliteConnection(const QString& path, IfMissing ifMissing)
    {
        const int create = ifMissing == IfMissing::Create ? SQLITE_OPEN_CREATE : 0;
        sqlite3* database = nullptr;
        const int status = sqlite3_open_v2(path.toUtf8().constData(), &database,
                                           SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | create, nullptr);
        m_database.reset(database);
        expect(status);
        sqlite3_busy_timeout(database, lockWaitMs);
        sqlite3_wal_hook(database, noteCommit, this);
        script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
               "PRAGMA cache_size = -32768; PRAGMA temp_store = MEMORY");
    }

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
        while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
            if (visit)
                visit(cursor);
        }
        expect(status == SQLITE_DONE ? SQLITE_OK : status);
        return sqlite3_stmt_readonly(statement) != 0 ? 0 : sqlite3_changes64(m_database.get());
    }

    void script(const QByteArray& sql) override
    {
        expect(sqlite3_exec(m_database.get(), sql.constData(), nullptr, nullptr, nullptr));
    }

    void begin(Access access) override { run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN", {}, {}); }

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
        return texts(
            "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok' "
            "UNION ALL SELECT DISTINCT 'a row of ' || \"table\" || ' names a missing row of ' || parent "
            "FROM pragma_foreign_key_check");
    }

    void rest() override
    {
        if (m_logPages >= restingLogPages)
            checkpoint();
    }

    bool scrub() override
    {
        sqlite3_busy_timeout(m_database.get(), 0);
        const auto restore = qScopeGuard([this] { sqlite3_busy_timeout(m_database.get(), lockWaitMs); });
        return texts("PRAGMA wal_checkpoint(TRUNCATE)").at(0) == u"0";
    }

private:
    static constexpr int lockWaitMs = 10'000;
    /// The write-ahead log is folded into the file at a rest once it is this long, and at a commit if it
    /// grows to the second length.
    static constexpr int restingLogPages = 4000;
    static constexpr int longestLogPages = 40'000;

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
        sqlite3_wal_checkpoint(m_database.get(), nullptr);
        m_logPages = 0;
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

    void expect(int status) const
    {
        if (status == SQLITE_OK)
            return;
        auto cause = StoreError::Cause::Other;
        if (status == SQLITE_CONSTRAINT)
            cause = StoreError::Cause::Constraint;
        else if (status == SQLITE_BUSY || status == SQLITE_LOCKED)
            cause = StoreError::Cause::Contention;
        throw StoreError(cause, sqlite3_errmsg(m_database.get()));
    }

    std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)> m_database{nullptr, sqlite3_close_v2};
    StatementCache<Statement> m_statements;
    int m_logPages = 0;
};

} // namespace

std::unique_ptr<Connection> openSqlite(const QString& path, IfMissing ifMissing)
{
    return std::make_unique<SqliteConnection>(path, ifMissing);
}

// SQLite's own temporary databases keep changed pages in memory and walk them all at each commit. This is an
// ordinary file whose name is removed at once, so that not even a crash leaves it behind.
std::unique_ptr<Connection> openScratchSqlite()
{
    QTemporaryFile file;
    if (!file.open())
        throw StoreError(StoreError::Cause::Other, file.errorString().toStdString());
    auto connection = openSqlite(file.fileName(), IfMissing::Refuse);
    connection->script(
        "PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY;"
        "PRAGMA user_version = 0");
    return connection;
}

} // namespace tiffin::store
