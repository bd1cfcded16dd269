#include "shards/routing.h"

#include "catalog/cities.h"
#include "core/search_key.h"
#include "shards/halts.h"
#include "store/migrations.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QUuid>

namespace tiffin::shards {
namespace {

struct RoutingText {
    Q_DECLARE_TR_FUNCTIONS(Routing)
};

Error departureOf(const CityRoute& route)
{
    return {ErrorCode::NotFound, RoutingText::tr("%1 has moved to another workspace; name it with --db %2.")
                                     .arg(route.name, store::displayName(route.database))};
}

} // namespace

std::vector<CityRoute> readRoutes(store::Connection& home, const QString& location)
{
    std::vector<CityRoute> routes;
    home.run("SELECT city_id, name, country, location, database_id, departed FROM home_routes UNION ALL "
             "SELECT id, name, country, '', '', 0 FROM cities "
             "WHERE id NOT IN (SELECT city_id FROM home_routes) "
             "AND id NOT IN (SELECT city_id FROM city_halts WHERE stage = 'arriving') ORDER BY 1",
             {}, [&](const store::Cursor& row) {
                 const auto text = [&](int column) { return QString::fromUtf8(row.text(column)); };
                 routes.push_back({CityId{row.integer(0)}, text(1), text(2),
                                   row.text(4).empty() ? location : text(3), text(4), row.integer(5) != 0});
             });
    return routes;
}

void saveRoute(store::Connection& home, const CityRoute& route)
{
    dropRoute(home, route.city);
    if (route.isAtHome())
        return;
    home.run("INSERT INTO home_routes (city_id, name, country, location, database_id, departed) "
             "VALUES (?, ?, ?, ?, ?, ?)",
             store::Values{route.city.value, route.name.toUtf8(), route.country.toUtf8(),
                           absoluteLocation(route.database).toUtf8(), route.databaseId.toUtf8(),
                           std::int64_t{route.departed ? 1 : 0}});
}

void dropRoute(store::Connection& home, CityId city)
{
    home.run("DELETE FROM home_routes WHERE city_id = ?", store::Values{city.value});
}

QString lockIdentity(store::Connection& connection)
{
    QString id;
    connection.run("INSERT INTO home_identity (only_row, id) VALUES (1, ?) "
                   "ON CONFLICT (only_row) DO UPDATE SET id = home_identity.id RETURNING id",
                   store::Values{QUuid::createUuid().toByteArray(QUuid::Id128)},
                   [&](const store::Cursor& row) { id = QString::fromUtf8(row.text(0)); });
    return id;
}

CityId lastCityId(store::Connection& connection)
{
    CityId last;
    connection.run("SELECT COALESCE(MAX(id), 0) FROM (SELECT id FROM cities UNION ALL "
                   "SELECT city_id FROM home_routes UNION ALL SELECT city_id FROM city_halts) AS ids",
                   {}, [&](const store::Cursor& row) { last.value = row.integer(0); });
    return last;
}

bool isOfAnotherWorkspace(store::Connection& connection, const std::vector<CityRoute>& ours, CityId but)
{
    const auto id = lockIdentity(connection);
    auto halts = readHalts(connection);
    return std::ranges::any_of(readRoutes(connection, {}), [&](const CityRoute& theirs) {
        const auto placed = std::ranges::find(ours, theirs.city, &CityRoute::city);
        const bool isOurs = placed != ours.end() && placed->databaseId == id && !placed->departed;
        return !theirs.isAtHome() || (!isOurs && theirs.city != but && !halts[theirs.city].isGivenAway());
    });
}

// Running init twice by mistake would otherwise make every later command ask which city is meant.
Result<> checkNameIsFree(const std::vector<CityRoute>& routes, CityId city, const QString& name,
                         const QString& country)
{
    for (const auto& other : routes) {
        if (other.city != city && !other.departed && other.country == country &&
            searchKey(other.name) == searchKey(name)) {
            return Error{ErrorCode::Conflict, RoutingText::tr("The workspace already has %1, as city %2.")
                                                  .arg(other.name, QString::number(other.city.value))};
        }
    }
    return {};
}

Result<QString> identityOf(store::Connection& connection)
{
    QString id;
    TIFFIN_TRY(store::transact(connection, store::Access::Write, [&] { id = lockIdentity(connection); }));
    return id;
}

QString absoluteLocation(const QString& location)
{
    if (location.contains("://"))
        return location;
    const QFileInfo file(location);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

Result<std::vector<CityRoute>> routesOf(const QString& home)
{
    const auto connection = store::open(home, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    std::vector<CityRoute> routes;
    TIFFIN_TRY(
        store::transact(**connection, store::Access::Read, [&] { routes = readRoutes(**connection, home); }));
    if (routes.empty()) {
        return Error{
            ErrorCode::NotFound,
            RoutingText::tr("%1 holds no city yet; add one with tiffin init.").arg(store::displayName(home))};
    }
    return routes;
}

Result<CityRoute> chooseRoute(const std::vector<CityRoute>& routes, std::optional<CityId> wanted)
{
    const auto standing = std::ranges::count(routes, false, &CityRoute::departed);
    QStringList choices;
    for (const auto& route : routes) {
        if (route.departed && (standing == 0 || route.city == wanted))
            return departureOf(route);
        if (route.departed)
            continue;
        if (wanted ? route.city == *wanted : standing == 1)
            return route;
        choices.push_back(RoutingText::tr("%1 for %2").arg(QString::number(route.city.value), route.name));
    }
    if (wanted) {
        return Error{ErrorCode::NotFound, RoutingText::tr("The workspace has no city %1; --city takes %2.")
                                              .arg(QString::number(wanted->value), choices.join(", "))};
    }
    return Error{ErrorCode::Invalid,
                 RoutingText::tr("The workspace has several cities; choose one with --city: %1.")
                     .arg(choices.join(", "))};
}

Result<CityRoute> findRoute(const QString& home, std::optional<CityId> wanted)
{
    const auto routes = routesOf(home);
    TIFFIN_TRY(routes);
    return chooseRoute(*routes, wanted);
}

Result<std::unique_ptr<store::Connection>> openDatabaseOf(const CityRoute& route)
{
    auto connection = store::open(route.database, store::IfMissing::Refuse);
    if (connection || route.isAtHome())
        return connection;
    return Error{ErrorCode::Unreachable,
                 RoutingText::tr("%1 cannot be reached. %2").arg(route.name, connection.error().message)};
}

Result<Located> locate(const QString& home, std::optional<CityId> wanted)
{
    const auto route = findRoute(home, wanted);
    TIFFIN_TRY(route);
    const auto connection = openDatabaseOf(*route);
    TIFFIN_TRY(connection);
    const auto halt = settleHalt(**connection, route->database, route->city);
    TIFFIN_TRY(halt);
    if (halt->stage)
        return halt->explain(route->name);
    std::optional<City> city;
    TIFFIN_TRY(store::transact(**connection, store::Access::Read,
                               [&] { city = catalog::findCity(**connection, route->city); }));
    if (!city) {
        return Error{ErrorCode::NotFound,
                     RoutingText::tr("The route of %1 leads to %2, which does not hold it.")
                         .arg(route->name, store::displayName(route->database))};
    }
    return Located{*city, route->database};
}

} // namespace tiffin::shards
