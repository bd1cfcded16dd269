#include "rewards/ledger.h"

#include "catalog/cities.h"
#include "store/mapping.h"

namespace tiffin::rewards {
namespace {

bool addsUp(store::Transaction& tx, const Scorecard& card)
{
    std::map<std::pair<QString, PointTask>, TaskDay> days;
    std::int64_t entries = 0;
    for (std::int64_t after = 0;;) {
        const auto page = tx.select<PointEntry>("restaurant_id = ? AND number > ? ORDER BY number LIMIT 1000",
                                                card.id, after);
        if (page.empty())
            break;
        for (const auto& entry : page)
            days.try_emplace({entry.date, entry.task}, TaskDay{card.id, entry.date, entry.task})
                .first->second.add(entry);
        entries += std::ssize(page);
        after = page.back().number;
    }

    std::map<QString, std::int64_t> surplus;
    for (const auto& [key, day] : days) {
        for (const auto span : {BoardSpan::Week, BoardSpan::Month})
            surplus[BoardPeriod::around(QDate::fromString(day.date, Qt::ISODate), span).name] += day.points;
    }
    tx.forEach(
        "SELECT period, points FROM point_balances WHERE city_id = :city AND restaurant_id = ?",
        [&](const store::Cursor& row) { surplus[store::fromColumn<QString>(row, 0)] -= row.integer(1); },
        card.id);
    const auto stored = tx.select<TaskDay>("restaurant_id = ?", card.id);
    return entries == card.entries && stored.size() == days.size() &&
           std::ranges::all_of(stored,
                               [&](const TaskDay& day) { return days[{day.date, day.task}] == day; }) &&
           std::ranges::all_of(surplus, [](const auto& period) { return period.second == 0; });
}

} // namespace

void TaskDay::add(const PointEntry& entry)
{
    points += entry.points;
    ++(isDone(entry.reason) ? done : missed);
    done -= entry.takesBack ? 1 : 0;
}

Ledger::Ledger(store::Transaction& tx, RestaurantId restaurant, QDate day, const Order* order)
    : m_tx(tx), m_card(tx.lockOrInsert(Scorecard{restaurant})), m_day(day), m_order(order)
{
}

std::optional<PointEntry> Ledger::latest(PointTask task)
{
    std::vector<PointEntry> ofDay;
    if (!isAboutOrder(task)) {
        ofDay = m_tx.select<PointEntry>("order_id IS NULL AND restaurant_id = ? AND date = ? AND task = ?",
                                        m_card.id, dayText(m_day), task);
    } else if (!m_orderEntries) {
        m_orderEntries = m_tx.select<PointEntry>("order_id = ?", m_order->id);
    }
    std::optional<PointEntry> last;
    for (const auto& entry : isAboutOrder(task) ? *m_orderEntries : ofDay) {
        if (entry.task == task && (!last || entry.takesBack))
            last = entry;
    }
    return last;
}

TaskDay Ledger::tally(PointTask task, const QString& date)
{
    const auto found =
        m_tx.select<TaskDay>("restaurant_id = ? AND date = ? AND task = ?", m_card.id, date, task);
    return found.empty() ? TaskDay{m_card.id, date, task} : found.front();
}

std::optional<PointEntry> Ledger::enter(const Verdict& verdict)
{
    const auto former = latest(verdict.task);
    if (former && (isDone(verdict.reason) || !isDone(former->reason)))
        return std::nullopt;

    PointEntry entry{.restaurantId = m_card.id,
                     .date = former ? former->date : dayText(m_day),
                     .task = verdict.task,
                     .orderId = isAboutOrder(verdict.task) ? std::optional(m_order->id) : std::nullopt,
                     .orderNumber = m_order ? m_order->number : 0,
                     .points = former ? -former->points : 0,
                     .reason = verdict.reason,
                     .span = verdict.span,
                     .takesBack = former.has_value(),
                     .at = m_tx.now()};
    const auto sums = tally(entry.task, entry.date);
    if (isDone(entry.reason)) {
        const auto value = m_tx.settings().points.*valueOfTask(entry.task);
        entry.points =
            static_cast<int>(std::clamp<std::int64_t>(value.dailyCap - sums.points, 0, value.points));
        if (entry.points < value.points)
            entry.reason = PointReason::Capped;
    }
    write(entry, sums);
    return entry;
}

void Ledger::write(PointEntry& entry, TaskDay sums)
{
    m_tx.change(m_card, [&](Scorecard& card) { entry.number = ++card.entries; });
    m_tx.insert(entry);
    if (entry.orderId)
        m_orderEntries->push_back(entry);
    sums.add(entry);
    m_tx.post("INSERT INTO point_days (city_id, restaurant_id, date, task, points, done, missed) "
              "VALUES (:city, ?, ?, ?, ?, ?, ?) ON CONFLICT (city_id, restaurant_id, date, task) "
              "DO UPDATE SET points = excluded.points, done = excluded.done, missed = excluded.missed",
              m_card.id, sums.date, sums.task, sums.points, sums.done, sums.missed);
    if (entry.points == 0)
        return;

    const auto day = QDate::fromString(entry.date, Qt::ISODate);
    m_tx.post("INSERT INTO point_balances (city_id, restaurant_id, period, points) "
              "VALUES (:city, ?, ?, ?), (:city, ?, ?, ?) ON CONFLICT (city_id, restaurant_id, period) "
              "DO UPDATE SET points = point_balances.points + excluded.points",
              m_card.id, BoardPeriod::around(day, BoardSpan::Month).name, entry.points, m_card.id,
              BoardPeriod::around(day, BoardSpan::Week).name, entry.points);
    // Writing over a note that is there locks it, so a correction under way cannot drop it unread.
    if (day < catalog::localDay(m_tx.city(), m_tx.now())) {
        m_tx.post("INSERT INTO late_points (city_id, restaurant_id, date) VALUES (:city, ?, ?) "
                  "ON CONFLICT (city_id, restaurant_id, date) DO UPDATE SET date = excluded.date",
                  m_card.id, entry.date);
    }
}

void Ledger::noteCheckIn()
{
    if (m_card.checkedInFor >= dayText(m_day))
        return;
    m_tx.change(m_card, [this](Scorecard& card) {
        card.checkedInFor = dayText(m_day);
        card.checkedInAt = m_tx.now();
    });
}

std::int64_t balanceOf(store::Transaction& tx, RestaurantId restaurant, const BoardPeriod& period)
{
    return tx
        .value<std::int64_t>(
            "SELECT points FROM point_balances WHERE city_id = :city AND restaurant_id = ? AND period = ?",
            restaurant, period.name)
        .value_or(0);
}

std::vector<std::int64_t> faultyBalances(store::Transaction& tx)
{
    std::vector<std::int64_t> faulty;
    for (const auto& card : tx.select<Scorecard>("TRUE ORDER BY id")) {
        if (!addsUp(tx, card))
            faulty.push_back(card.id.value);
    }
    return faulty;
}

} // namespace tiffin::rewards

// Last, since lupdate would take them for the start of a class.
template struct tiffin::store::Mapping<tiffin::PointEntry>;
template struct tiffin::store::Mapping<tiffin::rewards::TaskDay>;
