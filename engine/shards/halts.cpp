#include "shards/halts.h"

#include "core/money.h"
#include "shards/city_lock.h"
#include "store/values.h"

#include <QCoreApplication>

namespace tiffin::shards {
namespace {

struct HaltText {
    Q_DECLARE_TR_FUNCTIONS(Halts)
};

} // namespace

Error Halt::explain(const QString& cityName) const
{
    if (isGivenAway()) {
        return {ErrorCode::Unreachable,
                HaltText::tr("%1 has left this database. If its move was interrupted, run tiffin move again.")
                    .arg(cityName)};
    }
    return {ErrorCode::Unreachable, stage
                                        ? HaltText::tr("%1 is being moved to another database.").arg(cityName)
                                        : HaltText::tr("%1 has been stopped.").arg(cityName)};
}

std::map<CityId, Halt> readHalts(store::Connection& connection)
{
    std::map<CityId, Halt> halts;
    connection.run("SELECT id FROM cities", {},
                   [&](const store::Cursor& row) { halts[CityId{row.integer(0)}] = {}; });
    connection.run(
        "SELECT city_id, stopped, stage, move, other_database_id, other_city_id, other_name FROM city_halts",
        {}, [&](const store::Cursor& row) {
            const auto text = [&](int column) { return QString::fromUtf8(row.text(column)); };
            halts[CityId{row.integer(0)}] = {row.integer(1) != 0,
                                             store::fromColumn<std::optional<MoveStage>>(row, 2),
                                             text(3),
                                             text(4),
                                             CityId{row.integer(5)},
                                             text(6)};
        });
    return halts;
}

Halt lockHalt(store::Connection& connection, CityId city)
{
    connection.run("UPDATE counters SET value = value WHERE city_id = ? AND name = 'events'",
                   store::Values{city.value});
    return readHalts(connection)[city];
}

void saveHalt(store::Connection& connection, CityId city, const Halt& halt)
{
    connection.run("DELETE FROM city_halts WHERE city_id = ?", store::Values{city.value});
    if (!halt.holds())
        return;
    connection.run("INSERT INTO city_halts (city_id, stopped, stage, move, other_database_id, other_city_id, "
                   "other_name) "
                   "VALUES (?, ?, ?, ?, ?, ?, ?)",
                   store::Values{city.value, store::toValue(halt.stopped), store::toValue(halt.stage),
                                 halt.move.toUtf8(), halt.otherDatabaseId.toUtf8(), halt.otherCity.value,
                                 halt.otherName.toUtf8()});
}

Result<Halt> settleHalt(store::Connection& connection, const QString& database, CityId city)
{
    Halt halt;
    TIFFIN_TRY(store::transact(connection, store::Access::Read, [&] { halt = readHalts(connection)[city]; }));
    if (halt.stage != MoveStage::Leaving)
        return halt;
    const auto lock = CityLock::take(connection, database, city, CityLock::Purpose::Run);
    TIFFIN_TRY(lock);
    if (!*lock)
        return halt;
    TIFFIN_TRY(store::transact(connection, store::Access::Write, [&] {
        halt = lockHalt(connection, city);
        if (halt.stage == MoveStage::Leaving)
            saveHalt(connection, city, halt = {halt.stopped});
    }));
    return halt;
}

} // namespace tiffin::shards
