#include "workspaces/city_upkeep.h"

#include "catalog/cities.h"
#include "shards/city_lock.h"
#include "shards/halts.h"
#include "shards/routing.h"
#include "store/city_tables.h"
#include "store/leases.h"
#include "store/migrations.h"
#include "workspaces/errand.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

namespace tiffin::workspaces {
namespace {

using shards::CityLock;
using shards::CityRoute;

struct UpkeepText {
    Q_DECLARE_TR_FUNCTIONS(CityUpkeep)
};

std::map<QString, std::vector<CityRoute>> routesByDatabase(const std::vector<CityRoute>& routes)
{
    std::map<QString, std::vector<CityRoute>> grouped;
    for (const auto& route : routes) {
        if (!route.departed)
            grouped[route.database].push_back(route);
    }
    return grouped;
}

Error notHeld(const CityRoute& route)
{
    return {ErrorCode::NotFound,
            UpkeepText::tr("%1 does not hold %2.").arg(store::displayName(route.database), route.name)};
}

Result<> lookInto(store::Connection& connection, const CityRoute& route, CityPlace& place)
{
    const auto halt = shards::settleHalt(connection, route.database, route.city);
    TIFFIN_TRY(halt);
    if (halt->holds()) {
        place.state = halt->stage ? CityState::Moving : CityState::Stopped;
        return {};
    }
    std::optional<City> city;
    TIFFIN_TRY(store::transact(connection, store::Access::Read, [&] {
        if (city = catalog::findCity(connection, route.city); !city)
            return;
        store::Transaction tx(connection, *city);
        for (const auto& server : store::serversOf(tx)) {
            ++place.servers;
            place.planner = server.leads ? server.name : place.planner;
        }
    }));
    if (!city)
        return notHeld(route);
    // On SQLite, only the lock tells.
    const auto free = CityLock::take(connection, route.database, route.city, CityLock::Purpose::Run);
    place.state = place.servers > 0 || (free && !*free) ? std::optional(CityState::Running) : std::nullopt;
    return {};
}

std::vector<CityPlace> unreachablePlaces(const std::vector<CityRoute>& routes, const QString& trouble)
{
    std::vector<CityPlace> places;
    places.reserve(routes.size());
    for (const auto& route : routes) {
        places.push_back({route.city,
                          route.name,
                          store::displayName(route.database),
                          CityState::Unreachable,
                          {},
                          0,
                          trouble});
    }
    return places;
}

std::vector<CityPlace> placesIn(const std::vector<CityRoute>& routes)
{
    const auto connection = store::open(routes.front().database, store::IfMissing::Refuse);
    auto places = unreachablePlaces(routes, connection ? QString() : connection.error().message);
    for (std::size_t at = 0; connection && at < routes.size(); ++at) {
        if (const auto seen = lookInto(**connection, routes[at], places[at]); !seen)
            places[at].trouble = seen.error().message;
    }
    return places;
}

Result<QString> setStopped(const QString& home, std::optional<CityId> city, bool stopped, Millis wait)
{
    const auto located = shards::locate(home, city);
    TIFFIN_TRY(located);
    const auto& [id, name] = std::tie(located->city.id, located->city.name);
    const auto opened = store::open(located->database, store::IfMissing::Refuse);
    TIFFIN_TRY(opened);
    auto& connection = **opened;
    shards::Halt halt;
    TIFFIN_TRY(store::transact(connection, store::Access::Write, [&] {
        if (halt = shards::lockHalt(connection, located->city.id); !halt.stage)
            shards::saveHalt(connection, located->city.id, {stopped});
    }));
    if (halt.stage)
        return halt.explain(name);
    for (const QDeadlineTimer deadline(wait); stopped; std::this_thread::sleep_for(50ms)) {
        const auto alone = CityLock::take(connection, located->database, id, CityLock::Purpose::Move);
        TIFFIN_TRY(alone);
        if (*alone)
            break;
        if (deadline.hasExpired()) {
            return Error{
                ErrorCode::Conflict,
                UpkeepText::tr("%1 is marked as stopped, but a server has not let go of it yet.").arg(name)};
        }
    }
    return name;
}

Result<service::CheckReport> checkDatabase(const std::vector<CityRoute>& routes)
{
    const auto connection = store::open(routes.front().database, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    std::vector<CityId> cities;
    TIFFIN_TRY(store::transact(**connection, store::Access::Read,
                               [&] { cities = catalog::listCities(**connection); }));
    std::erase_if(cities, [&](CityId id) { return std::ranges::count(routes, id, &CityRoute::city) == 0; });
    auto report = service::check(**connection, cities);
    for (const auto& route : routes) {
        if (report && std::ranges::count(cities, route.city) == 0)
            report->problems.push_back(notHeld(route).message);
    }
    return report;
}

} // namespace

Result<std::vector<CityPlace>> listCityPlaces(const QString& home)
{
    const auto routes = shards::routesOf(home);
    TIFFIN_TRY(routes);
    const auto grouped = routesByDatabase(*routes);
    if (grouped.empty())
        return shards::chooseRoute(*routes, std::nullopt).error();
    std::map<QString, Errand<std::vector<CityPlace>>> errands;
    for (const auto& [database, cities] : grouped)
        errands[database].start(std::bind_front(placesIn, cities));
    const QDeadlineTimer deadline(5s);
    std::vector<CityPlace> places;
    for (const auto& [database, cities] : grouped) {
        std::ranges::move(
            errands[database]
                .take(Millis(deadline.remainingTime()))
                .value_or(unreachablePlaces(cities, UpkeepText::tr("Its database does not answer."))),
            std::back_inserter(places));
    }
    std::ranges::sort(places, {}, &CityPlace::id);
    return places;
}

Result<QString> stopCity(const QString& home, std::optional<CityId> city, Millis wait)
{
    return setStopped(home, city, true, wait);
}

Result<QString> startCity(const QString& home, std::optional<CityId> city)
{
    return setStopped(home, city, false, {});
}

Result<QStringList> changeAddress(const QString& home, const QString& location)
{
    const auto shard = store::open(location, store::IfMissing::Refuse);
    TIFFIN_TRY(shard);
    const auto id = shards::identityOf(**shard);
    TIFFIN_TRY(id);
    const auto connection = store::open(home, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    QStringList names;
    TIFFIN_TRY(store::transact(**connection, store::Access::Write, [&] {
        for (auto route : shards::readRoutes(**connection, home)) {
            if (route.databaseId != *id || route.departed)
                continue;
            route.database = location;
            shards::saveRoute(**connection, route);
            names << route.name;
        }
    }));
    if (names.isEmpty()) {
        return Error{
            ErrorCode::NotFound,
            UpkeepText::tr("No route leads to the database at %1. To put a city there, use tiffin move.")
                .arg(store::displayName(location))};
    }
    return names;
}

Result<QStringList> sweepCopies(const QString& database)
{
    const auto opened = store::open(database, store::IfMissing::Refuse);
    TIFFIN_TRY(opened);
    auto& connection = **opened;
    const auto isSpare = [](const shards::Halt& halt) {
        return halt.stage == shards::MoveStage::Left || halt.stage == shards::MoveStage::Arriving;
    };
    std::map<CityId, shards::Halt> halts;
    TIFFIN_TRY(
        store::transact(connection, store::Access::Read, [&] { halts = shards::readHalts(connection); }));
    QStringList names;
    for (const auto& entry : halts) {
        const auto id = entry.first;
        if (!isSpare(entry.second))
            continue;
        const auto alone = CityLock::take(connection, database, id, CityLock::Purpose::Move);
        TIFFIN_TRY(alone);
        TIFFIN_TRY(store::transact(connection, store::Access::Write, [&] {
            auto halt = shards::lockHalt(connection, id);
            const auto city = catalog::findCity(connection, id);
            if (!*alone || !isSpare(halt) || !city)
                return;
            store::removeCity(connection, id);
            halt.stage = shards::MoveStage::Left;
            shards::saveHalt(connection, id, halt);
            names << city->name;
        }));
    }
    connection.scrub();
    return names;
}

Result<WorkspaceCheck> checkWorkspace(const QString& home, std::optional<CityId> city)
{
    auto routes = shards::routesOf(home);
    if (city && routes) {
        const auto route = shards::chooseRoute(*routes, city);
        TIFFIN_TRY(route);
        routes = std::vector{*route};
    }
    if (!routes && routes.error().code != ErrorCode::NotFound && !isStoreFailure(routes.error().code))
        return routes.error();
    auto grouped = routesByDatabase(routes.value_or(std::vector<CityRoute>()));
    WorkspaceCheck total;
    // The home's own file is checked even if it holds only routes, or is too damaged to give them.
    if (!city && !grouped.contains(home)) {
        const auto connection = store::open(home, store::IfMissing::Refuse);
        TIFFIN_TRY(connection);
        const auto own =
            service::check(**connection, routes ? std::optional(std::vector<CityId>()) : std::nullopt);
        TIFFIN_TRY(own);
        total = {*own};
    }
    for (const auto& [database, cities] : grouped) {
        const auto report = checkDatabase(cities);
        if (!report && database == home)
            return report.error();
        for (const auto& route : report ? std::vector<CityRoute>() : cities)
            total.problems.push_back(
                UpkeepText::tr("%1 was not checked. %2").arg(route.name, report.error().message));
        total.unchecked += report ? 0 : cities.size();
        const auto part = report.value_or(service::CheckReport());
        total.cities += part.cities;
        total.orders += part.orders;
        total.events += part.events;
        std::ranges::copy(part.problems, std::back_inserter(total.problems));
    }
    return total;
}

} // namespace tiffin::workspaces
