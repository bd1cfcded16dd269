#include "store/turns.h"

namespace tiffin::store {

Millis patienceOf(const CitySettings& settings)
{
    return std::min<Millis>(Millis(settings.dispatch.tick) * 3 / 4, 5s);
}

void limitIdleness(Connection& connection, Millis longest)
{
    connection.post("SELECT set_config('idle_in_transaction_session_timeout', ?, TRUE)",
                    Values{QByteArray::number(longest.count())});
}

// Advisory locks belong to the database, so a table's own number tells one schema's cities from another's.
void takeTurn(Connection& connection, CityId city, Turn turn, Millis patience)
{
    constexpr Millis briefWait = 200ms;
    const auto text = [](Millis span) { return QByteArray::number(span.count()); };
    const auto longWait = patience + briefWait;
    const bool shared = turn == Turn::Shared;
    limitIdleness(connection, patience);
    connection.post(std::string("SELECT set_config('lock_timeout', ?, TRUE), ") +
                        (shared ? "pg_advisory_xact_lock_shared" : "pg_advisory_xact_lock") +
                        "('city_leases'::regclass::integer, :city), set_config('lock_timeout', ?, TRUE)",
                    Values{text(longWait), text(shared ? briefWait : longWait), city.value});
}

void endStalledTurns(Connection& connection, CityId city, Millis patience)
{
    connection.run(
        "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid) "
        "WHERE locktype = 'advisory' AND granted AND classid = 'city_leases'::regclass AND objid = :city "
        "AND objsubid = 2 AND datname = current_database() AND usename = current_user "
        "AND wait_event_type = 'Client' "
        "AND state_change < clock_timestamp() - ? * interval '1 millisecond'",
        Values{std::int64_t{patience.count()}, city.value});
}

} // namespace tiffin::store
