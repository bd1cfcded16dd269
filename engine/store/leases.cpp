#include "store/leases.h"

#include "store/session.h"

namespace tiffin::store {
namespace {

/// Puts the database's time, in milliseconds, at hand as `clock.ms`.
std::string withClock(std::string_view sql)
{
    return std::string("WITH clock AS (SELECT (EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::bigint AS ms) ")
        .append(sql);
}

} // namespace

const Attendant* Attendance::leader() const
{
    const auto found = std::ranges::find(engines, lease.engine, &Attendant::engine);
    return found == engines.end() ? nullptr : &*found;
}

void attend(Transaction& tx, const QString& engine, const QString& server, Millis term)
{
    tx.post(withClock("DELETE FROM city_engines WHERE city_id = :city AND engine IN (SELECT engine FROM "
                      "city_engines, clock WHERE city_id = :city AND alive_until <= ms FOR UPDATE OF "
                      "city_engines SKIP LOCKED)"));
    tx.post(withClock("INSERT INTO city_engines (city_id, engine, server, since, alive_until) "
                      "SELECT :city, ?, ?, ms, ms + ? FROM clock "
                      "ON CONFLICT (city_id, engine) DO UPDATE SET alive_until = excluded.alive_until"),
            engine, server, std::int64_t{term.count()});
}

void leave(Transaction& tx, const QString& engine)
{
    tx.post("DELETE FROM city_engines WHERE city_id = :city AND engine = ?", engine);
    tx.connection().session()->announce(tx.city().id, News::Lease);
}

Attendance readAttendance(Transaction& tx)
{
    Attendance attendance;
    tx.forEach("SELECT engine, token FROM city_leases WHERE city_id = :city",
               [&](const Cursor& row) { attendance.lease = {fromColumn<QString>(row, 0), row.integer(1)}; });
    tx.forEach(
        withClock("SELECT engine, server, since, ms - since, alive_until - ms FROM city_engines, clock "
                  "WHERE city_id = :city AND alive_until > ms ORDER BY server, engine"),
        [&](const Cursor& row) {
            attendance.engines.push_back({fromColumn<QString>(row, 0), fromColumn<QString>(row, 1),
                                          fromColumn<Time>(row, 2), Millis(row.integer(3)),
                                          Millis(row.integer(4))});
        });
    return attendance;
}

std::vector<CityServer> serversOf(Transaction& tx)
{
    std::vector<CityServer> servers;
    if (tx.connection().dialect() != Dialect::Postgres)
        return servers;
    const auto attendance = readAttendance(tx);
    for (const auto& each : attendance.engines)
        servers.push_back({each.server, each.engine == attendance.lease.engine, each.since});
    return servers;
}

bool passLease(Transaction& tx, std::int64_t token, const QString& engine)
{
    const auto passed =
        token == 0
            ? tx.execute("INSERT INTO city_leases (city_id, engine, token) VALUES (:city, ?, 1) "
                         "ON CONFLICT DO NOTHING",
                         engine)
            : tx.execute("UPDATE city_leases SET engine = ?, token = token + 1 WHERE city_id = (SELECT "
                         "city_id FROM city_leases WHERE city_id = :city AND token = ? FOR UPDATE SKIP "
                         "LOCKED)",
                         engine, token);
    if (passed == 1)
        tx.connection().session()->announce(tx.city().id, News::Lease);
    return passed == 1;
}

bool holdLease(Transaction& tx, std::int64_t token)
{
    return tx.value<int>("SELECT 1 FROM city_leases WHERE city_id = :city AND token = ? FOR SHARE", token)
        .has_value();
}

} // namespace tiffin::store
