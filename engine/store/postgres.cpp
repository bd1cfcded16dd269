#include "store/drivers.h"
#include "store/postgres_wire.h"
#include "store/session.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <charconv>

namespace tiffin::store {
namespace {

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

/// None for NULL.
std::optional<QByteArray> toText(const Value& value)
{
    constexpr int exactDigits = 17;
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return QByteArray::number(static_cast<qlonglong>(*integer));
    if (const auto* real = std::get_if<double>(&value))
        return QByteArray::number(*real, 'g', exactDigits);
    const auto* text = std::get_if<QByteArray>(&value);
    return text ? std::optional(*text) : std::nullopt;
}

std::int64_t rowsWritten(PGresult* result)
{
    const bool reads = std::string_view(PQcmdStatus(result)).starts_with("SELECT");
    return reads ? 0 : parseNumber<std::int64_t>(PQcmdTuples(result));
}

/// Statements wait here until somebody needs an answer, and then go in one round trip. A lost connection is
/// made again as soon as no transaction depends on it.
class PostgresConnection final : public Connection, public Session {
public:
    explicit PostgresConnection(QString url) : m_url(std::move(url)) { dial(); }

    Dialect dialect() const override { return Dialect::Postgres; }
    Session* session() override { return this; }

    std::int64_t run(std::string_view sql, std::span<const Value> values, const RowVisitor& visit) override
    {
        if (sql == "COMMIT") {
            finish();
            return 0;
        }
        enqueue(sql, values, Expect::Success);
        const auto result = send();
        for (int row = 0; visit && row < PQntuples(result.get()); ++row)
            visit(PostgresCursor(result.get(), row));
        return rowsWritten(result.get());
    }

    void post(std::string_view sql, std::span<const Value> values, bool writesOneRow) override
    {
        constexpr std::size_t mostWaiting = 500;
        enqueue(sql, values, writesOneRow ? Expect::OneRow : Expect::Success);
        if (m_stage == Stage::Outside || m_waiting.size() >= mostWaiting)
            send();
    }

    void settle() override
    {
        if (!m_waiting.empty())
            send();
    }

    void script(const QByteArray& sql) override
    {
        settle();
        ensureWire();
        if (const auto result = m_wire->script(sql.constData()); !succeeded(result.get()))
            throw errorOf(result.get());
    }

    void begin(Access access) override
    {
        m_stage = Stage::Unsent;
        if (access == Access::Read)
            return post("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", {}, false);
        post("BEGIN ISOLATION LEVEL READ COMMITTED", {}, false);
        post("SET LOCAL idle_in_transaction_session_timeout = '10s'", {}, false);
        // A plan that was made for a small table would otherwise be kept until the table is next analysed.
        if (constexpr int planLifetime = 20'000; m_callsOnPlans >= planLifetime) {
            m_callsOnPlans = 0;
            post("DISCARD PLANS", {}, false);
        }
    }

    void rollback() noexcept override
    {
        m_waiting.clear();
        m_news.clear();
        try {
            if (std::exchange(m_stage, Stage::Outside) != Stage::Unsent && m_wire->isOpen())
                m_wire->script("ROLLBACK");
        } catch (const StoreError&) {
            // The transaction has ended with its session.
            return;
        }
    }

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

    void limitStatements(Millis longest) override
    {
        m_longestStatement = longest;
        m_wire->setLongestSilence(longestSilence());
        script("SET statement_timeout = " + QByteArray::number(longest.count()));
    }

    void announce(CityId city, News news) override { m_news.emplace_back(city, news); }

    void listen(CityId city, std::function<void(News)> heard) override
    {
        ensureWire();
        m_listensTo = city;
        m_heard = std::move(heard);
        subscribe(*m_wire);
    }

private:
    enum class Stage : std::uint8_t { Outside, Unsent, Open };
    enum class Expect : std::uint8_t { Success, OneRow, Nothing };

    struct Statement {
        NumberedSql sql;
        std::string name;
        /// On the present wire.
        bool prepared = false;
    };

    struct Call {
        Statement* statement = nullptr;
        std::vector<std::optional<QByteArray>> values;
        Expect expect = Expect::Success;
        /// Whether the statement is prepared just ahead of it, which has a result of its own.
        bool prepares = false;
    };

    Millis longestSilence() const { return m_longestStatement * 5 / 4; }
    QByteArray channelOf(CityId city) const { return m_channels + QByteArray::number(city.value); }

    void dial()
    {
        auto wire = std::make_unique<PostgresWire>(m_url, 5s);
        // Channels belong to the database, which may hold a workspace in each schema.
        const auto schema = wire->script(QByteArray(
            "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '10min'; SET jit = off;"
            "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 5;"
            "SET statement_timeout = " +
            QByteArray::number(m_longestStatement.count()) + "; SELECT md5(current_schema())"));
        if (!succeeded(schema.get()))
            throw errorOf(schema.get());
        m_channels = "tiffin_" + QByteArray(PQgetvalue(schema.get(), 0, 0)) + '_';
        if (m_heard)
            subscribe(*wire);
        wire->setLongestSilence(longestSilence());
        m_wire = std::move(wire);
        for (auto& [sql, statement] : m_statements)
            statement.prepared = false;
        if (m_heard)
            m_heard(News::Redialled);
    }

    void subscribe(PostgresWire& wire)
    {
        wire.script(QByteArray("LISTEN " + channelOf(m_listensTo)));
        wire.setListener([this](std::string_view payload) {
            m_heard(payload.empty() ? News::Events : static_cast<News>(payload.front()));
        });
    }

    /// After an attempt that failed slowly, callers fail at once for as long again, so that a server that
    /// never answers does not take all of their thread's time.
    void ensureWire()
    {
        if (m_stage == Stage::Open || m_wire->isOpen())
            return;
        if (!m_nextDial.hasExpired())
            throw StoreError(StoreError::Cause::Lost, m_dialFailure);
        QElapsedTimer dialling;
        dialling.start();
        try {
            dial();
        } catch (const StoreError& error) {
            m_dialFailure = error.what();
            m_nextDial.setRemainingTime(dialling.hasExpired(1000) ? dialling.elapsed() : 0);
            throw StoreError(StoreError::Cause::Lost, m_dialFailure);
        }
    }

    void enqueue(std::string_view sql, std::span<const Value> values, Expect expect)
    {
        auto known = m_statements.find(sql);
        if (known == m_statements.end()) {
            Statement statement{numberPlaceholders(sql, '$'), "s" + std::to_string(m_statements.size())};
            known = m_statements.emplace(sql, std::move(statement)).first;
        }
        auto& statement = known->second;
        Call call{&statement, {}, expect};
        call.values.reserve(statement.sql.count());
        for (std::size_t index = 0; index < statement.sql.count(); ++index)
            call.values.push_back(toText(statement.sql.pick(values, index)));
        m_waiting.push_back(std::move(call));
        ++m_callsOnPlans;
    }

    std::vector<PgResult> exchange(std::span<Call> calls)
    {
        std::vector<const char*> pointers;
        for (auto& call : calls) {
            call.prepares = !std::exchange(call.statement->prepared, true);
            if (call.prepares)
                m_wire->prepare(call.statement->name, call.statement->sql.text);
            pointers.clear();
            for (const auto& value : call.values)
                pointers.push_back(value ? value->constData() : nullptr);
            m_wire->execute(call.statement->name, pointers);
        }
        return m_wire->exchange();
    }

    /// Sends what waits, and returns the last result.
    PgResult send()
    {
        auto calls = std::exchange(m_waiting, {});
        ensureWire();
        const bool opens = m_stage == Stage::Unsent;
        if (opens)
            m_stage = Stage::Open;
        try {
            return judge(calls, exchange(calls));
        } catch (const StoreError& error) {
            if (!opens || error.cause() != StoreError::Cause::Lost || m_wire->fellSilent())
                throw;
        }
        // The connection was cut while it was idle, and nobody has seen anything of this transaction.
        m_stage = Stage::Unsent;
        ensureWire();
        m_stage = Stage::Open;
        return judge(calls, exchange(calls));
    }

    static PgResult judge(std::span<const Call> calls, std::vector<PgResult> results)
    {
        std::optional<StoreError> failure;
        auto result = results.begin();
        for (const auto& call : calls) {
            const auto* first = result->get();
            if (call.prepares)
                call.statement->prepared = succeeded((result++)->get());
            auto* outcome = (result++)->get();
            if (failure || call.expect == Expect::Nothing)
                continue;
            if (!succeeded(outcome))
                failure = errorOf(succeeded(first) ? outcome : first);
            else if (call.expect == Expect::OneRow && rowsWritten(outcome) != 1)
                failure = changedMeanwhile();
            else if (call.statement->sql.text == "COMMIT" &&
                     std::string_view(PQcmdStatus(outcome)) != "COMMIT")
                failure = StoreError(StoreError::Cause::Other, "the transaction had already failed");
        }
        if (failure)
            throw std::move(*failure);
        return std::move(results.back());
    }

    void finish()
    {
        // A query that was answered from memory.
        if (m_stage == Stage::Unsent && m_waiting.size() == 1)
            return rollback();
        // Only this side knows that a wrong count is a failure. And a commit is never sent twice.
        if (m_stage == Stage::Unsent || std::ranges::count(m_waiting, Expect::OneRow, &Call::expect) > 0)
            send();
        enqueue("COMMIT", {}, Expect::Success);
        // Inside the transaction, NOTIFY would hold a lock of the whole server while the commit is synced.
        for (const auto& [city, news] : std::exchange(m_news, {})) {
            enqueue("SELECT pg_notify(?, ?)", Values{channelOf(city), QByteArray(1, static_cast<char>(news))},
                    Expect::Nothing);
        }
        send();
        m_stage = Stage::Outside;
    }

    QString m_url;
    Millis m_longestStatement = 10min;
    QByteArray m_channels;
    CityId m_listensTo;
    std::function<void(News)> m_heard;

    std::unique_ptr<PostgresWire> m_wire;
    QDeadlineTimer m_nextDial;
    std::string m_dialFailure;

    StatementCache<Statement> m_statements;
    std::int64_t m_callsOnPlans = 0;
    Stage m_stage = Stage::Outside;
    std::vector<Call> m_waiting;
    std::vector<std::pair<CityId, News>> m_news;
};

} // namespace

std::unique_ptr<Connection> openPostgres(const QString& url)
{
    return std::make_unique<PostgresConnection>(url);
}

} // namespace tiffin::store
