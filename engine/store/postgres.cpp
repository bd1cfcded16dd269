#include "store/drivers.h"

#include <libpq-fe.h>

#include <charconv>

namespace tiffin::store {
namespace {

using PgResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

template <class Number>
Number parseNumber(std::string_view text)
{
    Number number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

class PostgresCursor final : public Cursor {
public:
    PostgresCursor(const PGresult* result, int row) : m_result(result), m_row(row) {}

    bool isNull(int column) const override { return PQgetisnull(m_result, m_row, column) != 0; }
    std::int64_t integer(int column) const override { return parseNumber<std::int64_t>(text(column)); }
    double real(int column) const override { return parseNumber<double>(text(column)); }
    std::string_view text(int column) const override
    {
        return {PQgetvalue(m_result, m_row, column),
                static_cast<std::size_t>(PQgetlength(m_result, m_row, column))};
    }

private:
    const PGresult* m_result;
    int m_row;
};

class PostgresConnection final : public Connection {
public:
    explicit PostgresConnection(const QString& url)
    {
        const auto bytes = url.toUtf8();
        const std::array<const char*, 4> keys{"connect_timeout", "dbname", "client_encoding", nullptr};
        const std::array<const char*, 4> values{"10", bytes.constData(), "UTF8", nullptr};
        m_connection.reset(PQconnectdbParams(keys.data(), values.data(), 1));
        if (PQstatus(m_connection.get()) != CONNECTION_OK)
            throw StoreError(StoreError::Cause::Other, PQerrorMessage(m_connection.get()));
        PQsetNoticeProcessor(m_connection.get(), [](void*, const char*) {}, nullptr);
    }

    Dialect dialect() const override { return Dialect::Postgres; }

    std::int64_t run(std::string_view sql, std::span<const Value> values, const RowVisitor& visit) override
    {
        const auto& statement = prepare(sql);
        std::vector<QByteArray> texts(statement.sql.count());
        std::vector<const char*> pointers(texts.size());
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const auto& value = statement.sql.pick(values, index);
            texts[index] = toText(value);
            pointers[index] =
                std::holds_alternative<std::monostate>(value) ? nullptr : texts[index].constData();
        }
        const auto result =
            expect(PQexecPrepared(m_connection.get(), statement.name.c_str(),
                                  static_cast<int>(pointers.size()), pointers.data(), nullptr, nullptr, 0));
        for (int row = 0; visit && row < PQntuples(result.get()); ++row)
            visit(PostgresCursor(result.get(), row));
        return sql.starts_with("SELECT") ? 0 : parseNumber<std::int64_t>(PQcmdTuples(result.get()));
    }

    void script(const QByteArray& sql) override { expect(PQexec(m_connection.get(), sql.constData())); }

    void begin(Access access) override
    {
        if (PQstatus(m_connection.get()) != CONNECTION_OK) {
            m_statements.clear();
            PQreset(m_connection.get());
        }
        script(access == Access::Write ? "BEGIN ISOLATION LEVEL READ COMMITTED"
                                       : "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
    }

    void rollback() noexcept override { PQclear(PQexec(m_connection.get(), "ROLLBACK")); }

    // The plain FOR UPDATE would also block the foreign-key checks of rows that refer to these.
    std::string_view lockClause() const override { return " FOR NO KEY UPDATE"; }

    std::vector<QString> tableNames() override
    {
        std::vector<QString> names;
        run("SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY tablename", {},
            [&](const Cursor& row) { names.push_back(QString::fromUtf8(row.text(0))); });
        return names;
    }

    // The server keeps its own files and never lets a foreign key dangle.
    std::vector<QString> findDamage() override { return {}; }

    // Old row versions go with the server's next vacuum.
    bool scrub() override { return true; }

private:
    struct Statement {
        NumberedSql sql;
        std::string name;
    };

    static QByteArray toText(const Value& value)
    {
        constexpr int exactDigits = 17;
        if (const auto* integer = std::get_if<std::int64_t>(&value))
            return QByteArray::number(static_cast<qlonglong>(*integer));
        if (const auto* real = std::get_if<double>(&value))
            return QByteArray::number(*real, 'g', exactDigits);
        const auto* text = std::get_if<QByteArray>(&value);
        return text ? *text : QByteArray();
    }

    const Statement& prepare(std::string_view sql)
    {
        if (const auto known = m_statements.find(sql); known != m_statements.end())
            return known->second;
        Statement statement{numberPlaceholders(sql, '$'), "s" + std::to_string(m_statements.size())};
        expect(PQprepare(m_connection.get(), statement.name.c_str(), statement.sql.text.c_str(), 0, nullptr));
        return m_statements.emplace(sql, std::move(statement)).first->second;
    }

    PgResult expect(PGresult* raw) const
    {
        PgResult result(raw, PQclear);
        const auto status = PQresultStatus(raw);
        if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)
            return result;
        const char* state = PQresultErrorField(raw, PG_DIAG_SQLSTATE);
        const std::string_view code = state ? state : "";
        auto cause = StoreError::Cause::Other;
        if (code.starts_with("23"))
            cause = StoreError::Cause::Constraint;
        else if (code.starts_with("40"))
            cause = StoreError::Cause::Contention;
        // The primary message alone: the detail may quote a customer's row.
        const char* message = PQresultErrorField(raw, PG_DIAG_MESSAGE_PRIMARY);
        throw StoreError(cause, message ? message : PQerrorMessage(m_connection.get()));
    }

    std::unique_ptr<PGconn, decltype(&PQfinish)> m_connection{nullptr, PQfinish};
    StatementCache<Statement> m_statements;
};

} // namespace

std::unique_ptr<Connection> openPostgres(const QString& url)
{
    return std::make_unique<PostgresConnection>(url);
}

} // namespace tiffin::store
