#pragma once

#include "core/random.h"
#include "net/remote/line.h"
#include "protocol/orders.h"
#include "tests/cluster/audit.h"

namespace tiffin::store {
class Transaction;
}

namespace tiffin::test {

/// Tills that take collections through their whole lives as fast as the server answers, so that it is nearly
/// always in the middle of a commit. Now and then one leaves an order unaccepted, or takes one for later.
class Rush : public QObject {
public:
    struct Counts {
        int acknowledged = 0;
        /// Unanswered at a kill, and then found in the database or not.
        int doubtfulThere = 0;
        int doubtfulAbsent = 0;
    };

    Rush(const Pairing& server, PlaceOrder order, Currency currency, std::uint64_t seed);

    /// Each till first sends again, under its key, what it had no answer to.
    void go();
    /// Waits until each has its answer or has lost the server.
    void halt();
    const Counts& counts() const { return m_counts; }
    /// Holds what the tills were told against the log, as far as that was not done before.
    void audit(store::Transaction& tx, Findings& findings);

private:
    struct Till {
        Request request;
        bool waiting = false;
        /// Its request was sent, and no answer came.
        bool doubtful = false;
        /// Its order is not to be cooked now.
        bool leaves = false;
    };

    void send(Till& till);
    void take(Till& till, const AnyReply& reply);
    Request nextOrder(Till& till);
    QString nextKey() { return "rush-" + QString::number(++m_keys); }

    net::Line m_line;
    PlaceOrder m_order;
    Currency m_currency;
    Random m_random;
    std::array<Till, 6> m_tills;
    bool m_going = false;
    int m_keys = 0;
    Counts m_counts;
    /// Whether each was done, since the last audit.
    std::map<QString, bool> m_answers;
    QStringList m_failures;
    std::set<QString> m_logged;
    std::int64_t m_audited = 0;
};

} // namespace tiffin::test
