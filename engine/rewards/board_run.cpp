#include "rewards/board_run.h"

#include "catalog/cities.h"
#include "hours/calendar.h"
#include "rewards/ledger.h"

namespace tiffin::rewards {
namespace {

constexpr int zonesReadInStep = 100;
constexpr int restaurantsSeatedInStep = 500;
/// A restaurant's first seat is from the beginning, so that a report from before it has a board to land on.
const QString fromTheBeginning = "0001-01-01";
const QString forGood = "9999-12-31";

QDate lastEndedDay(store::Transaction& tx)
{
    return catalog::localDay(tx.city(), tx.now() - BoardRun::settling).addDays(-1);
}

struct Contender {
    RestaurantId id;
    std::int64_t points = 0;
};

/// Balances run on while the boards are made, so what came after the board's last day is taken off.
std::vector<Contender> contendersOf(store::Transaction& tx, ZoneId zone, const BoardPeriod& period,
                                    const QString& lastDay)
{
    std::vector<Contender> contenders;
    tx.forEach(
        "SELECT restaurant_id, COALESCE((SELECT points FROM point_balances b WHERE b.city_id = s.city_id "
        "AND b.restaurant_id = s.restaurant_id AND b.period = ?), 0) - COALESCE((SELECT CAST(SUM(points) AS "
        "BIGINT) "
        "FROM point_days d WHERE d.city_id = s.city_id AND d.restaurant_id = s.restaurant_id AND d.date > ? "
        "AND d.date <= ?), 0) FROM board_seats s WHERE city_id = :city AND zone_id = ? AND first_day <= ? "
        "AND last_day >= ?",
        [&](const store::Cursor& row) { contenders.push_back({{row.integer(0)}, row.integer(1)}); },
        period.name, lastDay, dayText(period.last), zone, lastDay, lastDay);
    std::ranges::sort(contenders, {}, [](const Contender& each) { return std::pair(-each.points, each.id); });
    return contenders;
}

void rankBoard(store::Transaction& tx, ZoneId zone, const BoardPeriod& period, QDate through)
{
    const auto lastDay = dayText(std::min(through, period.last));
    const auto contenders = contendersOf(tx, zone, period, lastDay);
    const auto name = period.name.toUtf8();
    tx.post("DELETE FROM board_rows WHERE city_id = :city AND period = ? AND zone_id = ?", name, zone);
    tx.post("DELETE FROM boards WHERE city_id = :city AND period = ? AND zone_id = ?", name, zone);
    if (contenders.empty())
        return;
    tx.post("INSERT INTO boards (city_id, period, zone_id, through, size) VALUES (:city, ?, ?, ?, ?)", name,
            zone, lastDay, contenders.size());
    std::size_t rank = 1;
    for (std::size_t index = 0; index < contenders.size(); ++index) {
        if (contenders[index].points != contenders[rank - 1].points)
            rank = index + 1;
        tx.post("INSERT INTO board_rows (city_id, period, zone_id, position, rank, restaurant_id, points) "
                "VALUES (:city, ?, ?, ?, ?, ?, ?)",
                name, zone, index + 1, rank, contenders[index].id, contenders[index].points);
    }
}

struct LatePoints {
    RestaurantId restaurant;
    QString date;
};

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

bool correctBoards(store::Transaction& tx, QDate through)
{
    const auto late = nextLatePoints(tx, through);
    if (!late)
        return false;
    tx.post("DELETE FROM late_points WHERE city_id = :city AND restaurant_id = ? AND date = ?",
            late->restaurant, late->date);
    for (const auto span : {BoardSpan::Week, BoardSpan::Month}) {
        const auto period = BoardPeriod::around(hours::readDate(late->date), span);
        const auto lastDay = dayText(std::min(through, period.last));
        if (const auto zone = tx.value<ZoneId>("SELECT zone_id FROM board_seats WHERE city_id = :city "
                                               "AND restaurant_id = ? AND first_day <= ? AND last_day >= ?",
                                               late->restaurant, lastDay, lastDay))
            rankBoard(tx, *zone, period, through);
    }
    return true;
}

struct Reseating {
    RestaurantId restaurant;
    std::optional<ZoneId> from;
    std::optional<ZoneId> to;
};

void reseat(store::Transaction& tx, const Reseating& move, QDate through)
{
    if (move.from) {
        tx.post("UPDATE board_seats SET last_day = ? WHERE city_id = :city AND restaurant_id = ? AND "
                "last_day = ?",
                dayText(through), move.restaurant, forGood);
    }
    if (move.to) {
        tx.post("INSERT INTO board_seats (city_id, restaurant_id, first_day, last_day, zone_id) "
                "VALUES (:city, ?, ?, ?, ?)",
                move.restaurant, move.from ? dayText(through.addDays(1)) : fromTheBeginning, forGood,
                *move.to);
    }
}

} // namespace

std::optional<BoardRun::Cursor> BoardRun::readCursor(store::Transaction& tx)
{
    std::optional<Cursor> cursor;
    tx.forEach("SELECT through, target, stage, after_id FROM board_runs WHERE city_id = :city",
               [&](const store::Cursor& row) {
                   cursor = {hours::readDate(store::fromColumn<QString>(row, 0)),
                             hours::readDate(store::fromColumn<QString>(row, 1)),
                             store::fromColumn<BoardStage>(row, 2), row.integer(3)};
               });
    return cursor;
}

bool BoardRun::hasWork(store::Transaction& tx)
{
    const auto cursor = readCursor(tx);
    return !cursor || cursor->stage != BoardStage::Resting || cursor->through < lastEndedDay(tx) ||
           nextLatePoints(tx, cursor->through);
}

bool BoardRun::step(store::Transaction& tx)
{
    // It makes the cursor or locks it.
    const auto ended = lastEndedDay(tx);
    tx.post("INSERT INTO board_runs (city_id, through, target, stage, after_id) VALUES (:city, ?, ?, ?, 0) "
            "ON CONFLICT (city_id) DO UPDATE SET stage = board_runs.stage",
            dayText(ended), dayText(ended), BoardStage::Resting);
    auto cursor = *readCursor(tx);
    if (cursor.stage == BoardStage::Seating)
        seat(tx, cursor);
    else if (cursor.stage == BoardStage::Ranking)
        rankNextZone(tx, cursor);
    else if (cursor.through < ended)
        cursor = {cursor.through, ended, BoardStage::Seating};
    else
        return correctBoards(tx, cursor.through);
    tx.post("UPDATE board_runs SET through = ?, target = ?, stage = ?, after_id = ? WHERE city_id = :city",
            dayText(cursor.through), dayText(cursor.target), cursor.stage, cursor.afterId);
    return true;
}

/// Reads some more of the zones. False once there are no more.
bool BoardRun::readZones(store::Transaction& tx, QDate target)
{
    if (std::exchange(m_zonesFor, target) != target) {
        m_zones = {};
        m_lastZone.emplace();
    }
    if (!m_lastZone)
        return false;
    const auto zones =
        tx.select<Zone>("removed = 0 AND id > ? ORDER BY id LIMIT ?", *m_lastZone, zonesReadInStep);
    for (const auto& zone : zones)
        m_zones.add(zone);
    m_lastZone = zones.empty() ? std::nullopt : std::optional(zones.back().id);
    return true;
}

void BoardRun::seat(store::Transaction& tx, Cursor& cursor)
{
    if (readZones(tx, cursor.target))
        return;
    std::vector<Reseating> moves;
    int seen = 0;
    tx.forEach(
        "SELECT id, location_lat, location_lon, gone, (SELECT zone_id FROM board_seats s WHERE s.city_id = "
        "r.city_id "
        "AND s.restaurant_id = r.id AND s.last_day = ?) FROM restaurants r WHERE city_id = :city AND id > ? "
        "ORDER BY id LIMIT ?",
        [&](const store::Cursor& row) {
            Reseating move{{row.integer(0)}, store::fromColumn<std::optional<ZoneId>>(row, 4)};
            if (row.integer(3) == 0)
                move.to = m_zones.zoneAt({row.real(1), row.real(2)});
            if (move.to != move.from)
                moves.push_back(move);
            cursor.afterId = move.restaurant.value;
            ++seen;
        },
        forGood, cursor.afterId, restaurantsSeatedInStep);
    for (const auto& move : moves)
        reseat(tx, move, cursor.through);
    if (seen < restaurantsSeatedInStep)
        cursor = {cursor.through, cursor.target, BoardStage::Ranking, -1};
}

void BoardRun::rankNextZone(store::Transaction& tx, Cursor& cursor)
{
    const auto zone = tx.value<ZoneId>(
        "SELECT zone_id FROM board_seats WHERE city_id = :city AND zone_id > ? ORDER BY zone_id LIMIT 1",
        cursor.afterId);
    if (!zone) {
        cursor = {cursor.target, cursor.target};
        return;
    }
    for (const auto span : {BoardSpan::Week, BoardSpan::Month}) {
        for (auto day = cursor.through.addDays(1); day <= cursor.target;) {
            const auto period = BoardPeriod::around(day, span);
            rankBoard(tx, *zone, period, cursor.target);
            day = period.last.addDays(1);
        }
    }
    cursor.afterId = zone->value;
}

} // namespace tiffin::rewards
