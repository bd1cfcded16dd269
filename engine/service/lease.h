#pragma once

#include "store/leases.h"

#include <QDeadlineTimer>

namespace tiffin::service {

/// How likely an engine is to know where the couriers are, the best first.
enum class Vantage : std::uint8_t { Shared, OwnReports, Console };

/// A unique name for an engine, which also tells the others its vantage.
QString newEngineName(Vantage vantage);

/// One engine's part in choosing who plans for its city.
///
/// A free lease goes to whoever finds it first. Its holder then passes it to the server whose share the city
/// is: the one at the city's id, counting round the live servers in the order of their names. Only those
/// with the best vantage count, since a planner gives no trips to couriers whom it does not see.
class Lease {
public:
    Lease(store::Connection& connection, QString engine, QString server)
        : m_connection(connection), m_engine(std::move(engine)), m_server(std::move(server))
    {
    }

    /// As last seen, so only `fence` can be relied on.
    bool isHeld() const { return m_token != 0; }
    /// Whether it is held now, and will be until the transaction ends.
    bool fence(store::Transaction& tx) const { return isHeld() && store::holdLease(tx, m_token); }
    bool hasCompany() const { return !m_others.isEmpty(); }
    /// Whether an engine has joined since this was last asked.
    bool takeNewcomers() { return std::exchange(m_newcomers, false); }
    /// Whether it is held, but is another's share.
    bool isOwed() const { return isHeld() && !m_heir.isEmpty(); }

    bool isDue(const City& city, Time now) const;
    void makeDue() { m_next = QDeadlineTimer(); }
    /// Attends for another term, learns who leads, and takes the lease if it is free.
    Result<> renew(const City& city, Time now);
    /// Only attends, and only if the term is half over. For the middle of long work.
    Result<> prolong(const City& city);
    Result<> handOver(const City& city);
    /// Frees the lease at once.
    Result<> leave(const City& city);

private:
    static Millis termOf(const City& city);
    void claim(store::Transaction& tx, store::Attendance& attendance);
    void note(const City& city, const store::Attendance& attendance);

    store::Connection& m_connection;
    QString m_engine;
    QString m_server;

    std::int64_t m_token = 0;
    QString m_heir;
    QStringList m_others;
    bool m_newcomers = false;

    Millis m_term{};
    Time m_renewedAt;
    QDeadlineTimer m_termEnds;
    QDeadlineTimer m_next;
};

} // namespace tiffin::service
