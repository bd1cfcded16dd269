#include "rewards/ranking.h"

#include "hours/calendar.h"
#include "rewards/ledger.h"

namespace tiffin::rewards {
namespace {

struct LatePoints {
    RestaurantId restaurant;
    QString date;
};

store::RowVisitor enlistIn(std::vector<Contender>& contenders)
{
    return
        [&contenders](const store::Cursor& row) { contenders.push_back({{row.integer(0)}, row.integer(1)}); };
}

/// Those of a restaurant that has no seat yet wait for the night that gives it one.
std::optional<LatePoints> nextLatePoints(store::Transaction& tx, QDate through)
{
    std::optional<LatePoints> late;
    tx.forEach(
        "SELECT restaurant_id, date FROM late_points l WHERE city_id = :city AND date <= ? AND EXISTS "
        "(SELECT 1 "
        "FROM board_seats s WHERE s.city_id = l.city_id AND s.restaurant_id = l.restaurant_id) LIMIT 1",
        [&](const store::Cursor& row) { late = {{row.integer(0)}, store::fromColumn<QString>(row, 1)}; },
        dayText(through));
    return late;
}

void rescore(store::Transaction& tx, RestaurantId restaurant, const BoardPeriod& period, QDate through)
{
    const auto lastDay = dayText(std::min(through, period.last));
    const auto zone = tx.value<ZoneId>("SELECT zone_id FROM board_seats WHERE city_id = :city "
                                       "AND restaurant_id = ? AND first_day <= ? AND last_day >= ?",
                                       restaurant, lastDay, lastDay);
    if (!zone)
        return;
    auto contenders = readScores(tx, period, through, restaurant, restaurant);
    contenders.resize(1, {restaurant});
    tx.forEach(
        "SELECT restaurant_id, points FROM board_rows WHERE city_id = :city AND period = ? AND zone_id = ? "
        "AND restaurant_id <> ?",
        enlistIn(contenders), period.name, *zone, restaurant);
    // A period from before the first run has no board yet, so the latest one says who belongs on it.
    if (contenders.size() == 1) {
        tx.forEach("SELECT restaurant_id, 0 FROM board_rows r WHERE city_id = :city AND period = ? "
                   "AND zone_id = ? AND restaurant_id <> ? AND EXISTS (SELECT 1 FROM board_seats s "
                   "WHERE s.city_id = r.city_id AND s.restaurant_id = r.restaurant_id "
                   "AND s.zone_id = r.zone_id AND s.first_day <= ? AND s.last_day >= ?) "
                   "AND NOT EXISTS (SELECT 1 FROM boards b WHERE b.city_id = r.city_id AND b.period = ? "
                   "AND b.zone_id = r.zone_id)",
                   enlistIn(contenders), BoardPeriod::around(through, BoardSpan::Week).name, *zone,
                   restaurant, lastDay, lastDay, period.name);
    }
    writeBoard(tx, *zone, period, through, std::move(contenders));
}

} // namespace

// Balances run on while the boards are made, so what came after the last day is taken off.
std::vector<Contender> readScores(store::Transaction& tx, const BoardPeriod& period, QDate through,
                                  RestaurantId first, RestaurantId last)
{
    std::vector<Contender> scores;
    tx.forEach(
        "SELECT c.id, b.points - COALESCE((SELECT CAST(SUM(points) AS BIGINT) FROM point_days d "
        "WHERE d.city_id = c.city_id AND d.restaurant_id = c.id AND d.date > ? AND d.date <= ?), 0) "
        "FROM scorecards c CROSS JOIN point_balances b WHERE c.city_id = :city AND c.id BETWEEN ? AND ? "
        "AND b.city_id = c.city_id AND b.restaurant_id = c.id AND b.period = ? ORDER BY c.id",
        enlistIn(scores), dayText(through), dayText(period.last), first, last, period.name);
    return scores;
}

void writeBoard(store::Transaction& tx, ZoneId zone, const BoardPeriod& period, QDate through,
                std::vector<Contender> contenders)
{
    const auto name = period.name.toUtf8();
    tx.post("DELETE FROM board_rows WHERE city_id = :city AND period = ? AND zone_id = ?", name, zone);
    tx.post("DELETE FROM boards WHERE city_id = :city AND period = ? AND zone_id = ?", name, zone);
    if (contenders.empty())
        return;
    tx.post("INSERT INTO boards (city_id, period, zone_id, through, size) VALUES (:city, ?, ?, ?, ?)", name,
            zone, dayText(std::min(through, period.last)), contenders.size());
    std::ranges::sort(contenders, {}, [](const Contender& each) { return std::pair(-each.points, each.id); });
    std::size_t rank = 1;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        if (contenders[index].points != contenders[rank - 1].points)
            rank = index + 1;
        tx.post("INSERT INTO board_rows (city_id, period, zone_id, position, rank, restaurant_id, points) "
                "VALUES (:city, ?, ?, ?, ?, ?, ?)",
                name, zone, index + 1, rank, contenders[index].id, contenders[index].points);
    }
}

bool hasLatePoints(store::Transaction& tx, QDate through)
{
    return nextLatePoints(tx, through).has_value();
}

bool correctBoards(store::Transaction& tx, QDate through)
{
    const auto late = nextLatePoints(tx, through);
    if (!late)
        return false;
    tx.post("DELETE FROM late_points WHERE city_id = :city AND restaurant_id = ? AND date = ?",
            late->restaurant, late->date);
    for (const auto span : {BoardSpan::Week, BoardSpan::Month})
        rescore(tx, late->restaurant, BoardPeriod::around(hours::readDate(late->date), span), through);
    return true;
}

} // namespace tiffin::rewards
