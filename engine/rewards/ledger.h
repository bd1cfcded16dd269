#pragma once

#include "protocol/points.h"
#include "store/transaction.h"

namespace tiffin::rewards {

/// One task's entries of one day, summed.
struct TaskDay {
    static constexpr std::string_view table = "point_days";
    RestaurantId restaurantId;
    QString date;
    PointTask task = PointTask::CheckIn;
    std::int64_t points = 0;
    int done = 0;
    int missed = 0;
    TIFFIN_FIELDS(restaurantId, date, task, points, done, missed)

    void add(const PointEntry& entry);
    bool operator==(const TaskDay&) const = default;
};

/// What is made of one task.
struct Verdict {
    PointTask task = PointTask::CheckIn;
    PointReason reason = PointReason::Seen;
    Seconds span{};
};

inline QString dayText(QDate day)
{
    return day.toString(Qt::ISODate);
}

/// The only writer of a restaurant's points. It holds the restaurant's scorecard locked, and writes each
/// entry together with the sums that it belongs to.
class Ledger {
public:
    /// The verdicts are for that day, and about that order if they are about one.
    Ledger(store::Transaction& tx, RestaurantId restaurant, QDate day, const Order* order = nullptr);

    /// The first verdict on a task stands, except that a miss takes back what was earned. None if nothing
    /// was written.
    std::optional<PointEntry> enter(const Verdict& verdict);
    /// The task's last entry for the order or the day.
    std::optional<PointEntry> latest(PointTask task);
    TaskDay tally(PointTask task) { return tally(task, dayText(m_day)); }
    void noteCheckIn();
    const Scorecard& scorecard() const { return m_card; }

private:
    TaskDay tally(PointTask task, const QString& date);
    void write(PointEntry& entry, TaskDay sums);

    store::Transaction& m_tx;
    Scorecard m_card;
    QDate m_day;
    const Order* m_order;
    /// The order's, once they are read.
    std::optional<std::vector<PointEntry>> m_orderEntries;
};

std::int64_t balanceOf(store::Transaction& tx, RestaurantId restaurant, const BoardPeriod& period);
/// The restaurants whose balances, days or scorecards are not the sums of their entries.
std::vector<std::int64_t> faultyBalances(store::Transaction& tx);

} // namespace tiffin::rewards
