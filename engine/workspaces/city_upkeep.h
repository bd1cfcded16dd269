#pragma once

#include "core/time.h"
#include "protocol/cities.h"
#include "service/check.h"

/// What an operator does to a workspace's cities from outside, whether or not servers run them.
namespace tiffin::workspaces {

struct CityPlace {
    CityId id;
    QString name;
    /// Without its password.
    QString database;
    /// None if it may run, but no server has it.
    std::optional<CityState> state;
    QString planner;
    int servers = 0;
    /// Why it is unreachable.
    QString trouble;
    TIFFIN_FIELDS(id, name, database, state, planner, servers, trouble)
};

/// It asks all the databases at once, and gives up on any that is silent for five seconds.
Result<std::vector<CityPlace>> listCityPlaces(const QString& home);

/// Has every server let go of the city, and waits for that. It stays stopped even if the wait fails. Both
/// return the city's name.
Result<QString> stopCity(const QString& home, std::optional<CityId> city, Millis wait);
Result<QString> startCity(const QString& home, std::optional<CityId> city);

/// Gives a database's cities its new address or password, and returns their names.
Result<QStringList> changeAddress(const QString& home, const QString& location);

/// Makes the shard that holds all a workspace's cities its home, and returns their names. No program may be
/// running them. The old home then says where they have gone. If it is interrupted, the same call finishes
/// it.
Result<QStringList> rehome(const QString& home, const QString& shard);

/// Removes the copies that moves have left in one database, and returns their cities' names.
Result<QStringList> sweepCopies(const QString& database);

struct WorkspaceCheck : service::CheckReport {
    /// How many of the problems say only that a city's database could not be read.
    std::size_t unchecked = 0;
};

/// `tiffin check` of each city, or of one, in its own database. One that cannot be reached is a problem.
Result<WorkspaceCheck> checkWorkspace(const QString& home, std::optional<CityId> city = {});

} // namespace tiffin::workspaces
