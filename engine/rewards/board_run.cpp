#include "rewards/board_run.h"

#include "catalog/cities.h"
#include "hours/calendar.h"
#include "rewards/ledger.h"

namespace tiffin::rewards {
namespace {

constexpr int zonesReadInStep = 100;
constexpr int restaurantsSeatedInStep = 500;
/// A longer gap is made up in several runs, which bounds the scores held in memory.
constexpr int mostDaysInRun = 28;
/// A restaurant's first seat is from the beginning, so that a report from before it has a board to land on.
const QByteArray fromTheBeginning = "0001-01-01";
const QByteArray forGood = "9999-12-31";

QDate lastEndedDay(store::Transaction& tx)
{
    return catalog::localDay(tx.city(), tx.now() - BoardRun::settling).addDays(-1);
}

/// Invalid before the first step.
QDate dayReached(store::Transaction& tx)
{
    return hours::readDate(
        tx.value<QString>("SELECT through FROM board_runs WHERE city_id = :city").value_or(""));
}

struct Seat {
    RestaurantId restaurant;
    std::optional<ZoneId> was;
    /// None once the restaurant is gone.
    std::optional<ZoneId> zone;
};

void reseat(store::Transaction& tx, const Seat& seat, QDate through)
{
    if (seat.was) {
        tx.post("UPDATE board_seats SET last_day = ? WHERE city_id = :city AND restaurant_id = ? AND "
                "last_day = ?",
                dayText(through), seat.restaurant, forGood);
    }
    // A run that stopped may have given it a seat from the same day.
    if (seat.zone) {
        tx.post("INSERT INTO board_seats (city_id, restaurant_id, first_day, last_day, zone_id) "
                "VALUES (:city, ?, ?, ?, ?) ON CONFLICT (city_id, restaurant_id, first_day) "
                "DO UPDATE SET last_day = excluded.last_day, zone_id = excluded.zone_id",
                seat.restaurant, seat.was ? dayText(through.addDays(1)).toUtf8() : fromTheBeginning, forGood,
                *seat.zone);
    }
}

} // namespace

bool BoardRun::hasWork(store::Transaction& tx)
{
    const auto through = dayReached(tx);
    return !through.isValid() || through < lastEndedDay(tx) || hasLatePoints(tx, through);
}

bool BoardRun::step(store::Transaction& tx)
{
    // It makes the row or locks it.
    const auto ended = lastEndedDay(tx);
    tx.post("INSERT INTO board_runs (city_id, through) VALUES (:city, ?) "
            "ON CONFLICT (city_id) DO UPDATE SET through = board_runs.through",
            dayText(ended));
    const auto through = dayReached(tx);
    if (m_stage != Stage::Resting && through != m_through)
        *this = {};

    if (m_stage == Stage::ReadingZones)
        readZones(tx);
    else if (m_stage == Stage::Seating)
        seat(tx);
    else if (m_stage == Stage::Ranking)
        rankNextZone(tx);
    else if (through < ended)
        begin(through, std::min(ended, through.addDays(mostDaysInRun)));
    else
        return correctBoards(tx, through);
    return true;
}

void BoardRun::begin(QDate through, QDate target)
{
    m_stage = Stage::ReadingZones;
    m_through = through;
    m_target = target;
    for (const auto span : {BoardSpan::Week, BoardSpan::Month}) {
        for (auto day = through.addDays(1); day <= target; day = m_periods.back().last.addDays(1))
            m_periods.push_back(BoardPeriod::around(day, span));
    }
    m_contenders[ZoneId()].resize(m_periods.size());
}

/// A zone that is removed or has lost its restaurants is ranked too, which takes its boards down.
void BoardRun::readZones(store::Transaction& tx)
{
    const auto zones = tx.select<Zone>("id > ? ORDER BY id LIMIT ?", m_afterId, zonesReadInStep);
    for (const auto& zone : zones) {
        m_contenders[zone.id].resize(m_periods.size());
        if (zone.isLive())
            m_grid.add(zone);
    }
    m_afterId = zones.empty() ? 0 : zones.back().id.value;
    if (zones.empty())
        m_stage = Stage::Seating;
}

void BoardRun::seat(store::Transaction& tx)
{
    std::vector<Seat> seats;
    tx.forEach(
        "SELECT id, location_lat, location_lon, gone, (SELECT zone_id FROM board_seats s WHERE s.city_id = "
        "r.city_id "
        "AND s.restaurant_id = r.id AND s.last_day = ?) FROM restaurants r WHERE city_id = :city AND id > ? "
        "ORDER BY id LIMIT ?",
        [&](const store::Cursor& row) {
            seats.push_back({{row.integer(0)}, store::fromColumn<std::optional<ZoneId>>(row, 4)});
            if (row.integer(3) == 0)
                seats.back().zone = m_grid.zoneAt({row.real(1), row.real(2)});
        },
        forGood, m_afterId, restaurantsSeatedInStep);
    if (seats.empty()) {
        m_stage = Stage::Ranking;
        return;
    }
    m_afterId = seats.back().restaurant.value;

    std::vector<std::vector<Contender>> scores(m_periods.size());
    std::ranges::transform(m_periods, scores.begin(), [&](const BoardPeriod& period) {
        return readScores(tx, period, m_target, seats.front().restaurant, seats.back().restaurant);
    });
    for (const auto& seat : seats) {
        if (seat.zone != seat.was)
            reseat(tx, seat, m_through);
        if (!seat.zone)
            continue;
        auto& boards = m_contenders.at(*seat.zone);
        for (std::size_t period = 0; period < scores.size(); ++period) {
            const auto score = std::ranges::lower_bound(scores[period], seat.restaurant, {}, &Contender::id);
            const bool scored = score != scores[period].end() && score->id == seat.restaurant;
            boards[period].push_back({seat.restaurant, scored ? score->points : 0});
        }
    }
}

void BoardRun::rankNextZone(store::Transaction& tx)
{
    auto zone = m_contenders.extract(m_contenders.begin());
    for (std::size_t period = 0; period < m_periods.size(); ++period)
        writeBoard(tx, zone.key(), m_periods[period], m_target, std::move(zone.mapped()[period]));
    if (!m_contenders.empty())
        return;
    tx.post("UPDATE board_runs SET through = ? WHERE city_id = :city", dayText(m_target));
    *this = {};
}

} // namespace tiffin::rewards
