#pragma once

#include "core/result.h"

#include <QByteArray>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <variant>

namespace tiffin::store {

/// NULL, an integer, a real or UTF-8 text.
using Value = std::variant<std::monostate, std::int64_t, double, QByteArray>;
using Values = std::vector<Value>;

/// The database could not do what was asked. Whoever began the transaction catches it and rolls back.
class StoreError : public std::runtime_error {
public:
    enum class Cause : std::uint8_t {
        /// A constraint or trigger refused the write.
        Constraint,
        /// It lost a deadlock or waited too long for a lock, so trying again may succeed.
        Contention,
        /// The server went away or fell silent. If that was during a commit, it may or may not have been
        /// made.
        Lost,
        /// There is no room on the disk.
        Full,
        /// The file, its folder or its disk may not be written.
        ReadOnly,
        /// The file is not as the database wrote it.
        Damaged,
        Other,
    };

    StoreError(Cause cause, const std::string& what) : std::runtime_error(what), m_cause(cause) {}

    Cause cause() const { return m_cause; }
    Error toError() const;

private:
    Cause m_cause;
};

/// One row of a result. It is valid only while it is being visited.
class Cursor {
public:
    virtual bool isNull(int column) const = 0;
    virtual std::int64_t integer(int column) const = 0;
    virtual double real(int column) const = 0;
    virtual std::string_view text(int column) const = 0;

protected:
    ~Cursor() = default;
};

using RowVisitor = std::function<void(const Cursor&)>;

enum class Dialect : std::uint8_t { Sqlite, Postgres };
/// A reading transaction sees one moment of the database throughout.
enum class Access : std::uint8_t { Read, Write };

class Session;

/// A connection to SQLite or PostgreSQL, for one thread at a time. Every function may throw StoreError.
class Connection {
public:
    virtual ~Connection() = default;

    virtual Dialect dialect() const = 0;
    /// Runs one statement, which stays prepared. Each `?` takes the next value, and `:city` the last one.
    /// A visitor may not run another statement. Returns how many rows were written.
    virtual std::int64_t run(std::string_view sql, std::span<const Value> values = {},
                             const RowVisitor& visit = {}) = 0;
    /// Runs a statement whose rows nobody reads. A server may get it together with the next `run`, which then
    /// throws in its stead. With `writesOneRow`, any other count is Contention.
    virtual void post(std::string_view sql, std::span<const Value> values = {}, bool writesOneRow = false);
    /// Waits for what was posted.
    virtual void settle() {}
    /// Runs several statements that take no values.
    virtual void script(const QByteArray& sql) = 0;

    virtual void begin(Access access) = 0;
    void commit() { run("COMMIT"); }
    /// Ends the open transaction, if there is one. It never throws.
    virtual void rollback() noexcept = 0;
    /// What ends a SELECT so that it locks its rows.
    virtual std::string_view lockClause() const = 0;
    virtual std::vector<QString> tableNames() = 0;
    /// What the database's own checks find wrong with its files and foreign keys.
    virtual std::vector<QString> findDamage() = 0;
    /// Does now, between transactions, the housework that would otherwise fall on some later commit.
    virtual void rest() {}
    /// Leaves no copy of overwritten rows in the database's side files, as far as it can. False if a
    /// reader is in the way, so that it must be tried again.
    virtual bool scrub() = 0;
    /// Why no change can be stored now: a full disk, a read-only file or damage. It costs nothing unless one
    /// was met, and then tests whether that still stands. Call it between transactions. It never throws.
    virtual std::optional<StoreError> findObstacle() { return std::nullopt; }
    /// Has SQLite fail its statements, even one under way, once another thread sets the flag. That must
    /// outlive the connection. Null is no flag.
    virtual void heed(const std::atomic<bool>* /*stopping*/) {}
    /// What only a database server can do. Null for SQLite.
    virtual Session* session() { return nullptr; }
};

enum class IfMissing : std::uint8_t { Create, Refuse };

/// Opens a SQLite file or a postgresql:// URL as it is. No location gives a temporary SQLite database that is
/// gone once closed.
Result<std::unique_ptr<Connection>> connect(const QString& location, IfMissing ifMissing);

/// The location without any password, for messages.
QString displayName(const QString& location);

/// Runs `work` in a transaction and commits it. A StoreError rolls it back and becomes the result.
Result<> transact(Connection& connection, Access access, const std::function<void()>& work);

} // namespace tiffin::store
