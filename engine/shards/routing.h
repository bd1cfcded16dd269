#pragma once

#include "protocol/catalog.h"
#include "store/connection.h"

/// Where a workspace's cities are. `--db` names its home database, which holds the routes.
namespace tiffin::shards {

struct CityRoute {
    CityId city;
    QString name;
    QString country;
    /// A SQLite file or a URL, which may hold a password. Show only its `store::displayName`.
    QString database;
    /// Empty for a city that is at home.
    QString databaseId;
    /// It has joined the workspace of `database`.
    bool departed = false;

    bool isAtHome() const { return databaseId.isEmpty(); }
    bool operator==(const CityRoute&) const = default;
};

/// A city, and the database to open for it.
struct Located {
    City city;
    QString database;
};

/// The workspace's cities in the order of their ids, and those that have departed. It asks only the home.
Result<std::vector<CityRoute>> routesOf(const QString& home);
/// The route of that id, or else the only one. The error lists the choices.
Result<CityRoute> chooseRoute(const std::vector<CityRoute>& routes, std::optional<CityId> wanted);
Result<CityRoute> findRoute(const QString& home, std::optional<CityId> wanted);
/// Also asks the city's own database, and refuses a city that is being moved.
Result<Located> locate(const QString& home, std::optional<CityId> wanted = {});
/// Opens the database of a route. A failure names the city.
Result<std::unique_ptr<store::Connection>> openDatabaseOf(const CityRoute& route);
/// The database's id, in a transaction of its own.
Result<QString> identityOf(store::Connection& connection);
/// A location as a route keeps it, so that it means the same in any folder.
QString absoluteLocation(const QString& location);

// The rest run in a transaction that the caller began, and throw StoreError.

/// `location` is the home's own.
std::vector<CityRoute> readRoutes(store::Connection& home, const QString& location);
void saveRoute(store::Connection& home, const CityRoute& route);
void dropRoute(store::Connection& home, CityId city);
/// The database's id. It stays locked until the commit, so whoever gives out a city's id calls this first.
QString lockIdentity(store::Connection& connection);
/// Whether a database that is not the home has routes, or a city besides `but` that `ours` do not place
/// there.
bool isOfAnotherWorkspace(store::Connection& connection, const std::vector<CityRoute>& ours, CityId but = {});
/// Refuses a name that another city of the same country has.
Result<> checkNameIsFree(const std::vector<CityRoute>& routes, CityId city, const QString& name,
                         const QString& country);
/// The highest id that any city, route or remnant of a move has there.
CityId lastCityId(store::Connection& connection);

} // namespace tiffin::shards
