#include "workspaces/founding.h"

#include "accounts/accounts.h"
#include "catalog/cities.h"
#include "catalog/phones.h"
#include "catalog/restaurants.h"
#include "formats/packed_map.h"
#include "service/street_maps.h"
#include "shards/halts.h"
#include "shards/ownership.h"
#include "shards/routing.h"
#include "store/migrations.h"
#include "workflows/workflows.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tiffin::workspaces {
namespace {

struct FoundingText {
    Q_DECLARE_TR_FUNCTIONS(Founding)
};

Result<> reportStep(const Progress& progress, const QString& step, double done)
{
    if (progress && !progress(step, done))
        return Error{ErrorCode::Stopped, FoundingText::tr("Cancelled. Nothing was saved.")};
    return {};
}

bool isNewFile(const QString& database)
{
    return !database.contains("://") && !QFileInfo::exists(database);
}

Result<> checkNameIsFree(const std::vector<shards::CityRoute>& routes, const City& city)
{
    return shards::checkNameIsFree(routes, city.id, city.name, city.country);
}

/// Refuses an id that another program has meanwhile given to a city elsewhere.
Result<> checkPlaceAtHome(store::Connection& home, const City& city)
{
    shards::lockIdentity(home);
    const auto routes = shards::readRoutes(home, {});
    if (!std::ranges::find(routes, city.id, &shards::CityRoute::city)->isAtHome())
        return Error{ErrorCode::Conflict, FoundingText::tr("Another city was being added. Try again.")};
    return checkNameIsFree(routes, city);
}

/// Gives the city its id and its route. One that a killed program left leading nowhere is used again.
Result<CityId> reserveRoute(store::Connection& home, store::Connection& shard, shards::CityRoute route)
{
    std::vector<shards::CityRoute> routes;
    TIFFIN_TRY(store::transact(home, store::Access::Read, [&] { routes = shards::readRoutes(home, {}); }));
    bool foreign = false;
    std::map<CityId, shards::Halt> held;
    TIFFIN_TRY(store::transact(shard, store::Access::Write, [&] {
        foreign = shards::isOfAnotherWorkspace(shard, routes);
        held = shards::readHalts(shard);
    }));
    if (foreign) {
        return Error{ErrorCode::Conflict,
                     FoundingText::tr("%1 holds another workspace. To add to that, name it with --db.")
                         .arg(store::displayName(route.database))};
    }
    Result<> free;
    TIFFIN_TRY(store::transact(home, store::Access::Write, [&] {
        shards::lockIdentity(home);
        routes = shards::readRoutes(home, {});
        route.city = {
            std::max(shards::lastCityId(home), held.empty() ? CityId() : held.rbegin()->first).value + 1};
        for (const auto& other : routes) {
            if (other.databaseId == route.databaseId && other.name == route.name &&
                !held.contains(other.city))
                route.city = other.city;
        }
        if (free = shards::checkNameIsFree(routes, route.city, route.name, route.country); free)
            shards::saveRoute(home, route);
    }));
    TIFFIN_TRY(free);
    return route.city;
}

Result<> addEatery(store::Transaction& tx, const geo::Eatery& eatery, const geo::Projection& projection)
{
    const AddRestaurant command{
        .name = eatery.name,
        .location = projection.toGlobe(eatery.point),
        .address = eatery.address,
        .cuisine = eatery.cuisine,
        .phone = catalog::normalisePhone(eatery.phone, tx.city().country).value_or(QString()),
        .openingHours = eatery.openingHours};
    TIFFIN_TRY(messageType<AddRestaurant>().validate(command, tx.city().currency));
    TIFFIN_TRY(catalog::addRestaurant(tx, command));
    return {};
}

Result<> addEateries(store::Transaction& tx, const WorkspacePlan& plan, const Progress& progress,
                     Founded& founded)
{
    for (double done = 0; const auto& eatery : plan.eateries) {
        TIFFIN_TRY(reportStep(progress, FoundingText::tr("Adding the restaurants"),
                              done++ / static_cast<double>(plan.eateries.size())));
        if (const auto added = addEatery(tx, eatery, plan.map->projection))
            ++founded.restaurants;
        else
            founded.leftOut.push_back(
                FoundingText::tr("%1 was left out. %2").arg(eatery.name, added.error().message));
    }
    return {};
}

/// A city with no id yet takes the next of this database, which is then its workspace's home.
Result<Founded> writeCity(const WorkspacePlan& plan, FirstKey key, const Progress& progress)
{
    const auto packedMap = plan.map ? formats::packMap(*plan.map) : QByteArray();
    const auto connection = store::open(plan.database, store::IfMissing::Create);
    TIFFIN_TRY(connection);
    auto wanted = plan.city;
    if (!wanted.id) {
        TIFFIN_TRY(shards::refuseShard(**connection, plan.database));
        TIFFIN_TRY(store::transact(**connection, store::Access::Read,
                                   [&] { wanted.id = {shards::lastCityId(**connection).value + 1}; }));
    }
    Founded founded;
    const auto city = workflows::foundCity(
        **connection, wanted, SystemClock().now(), [&](store::Transaction& tx) -> Result<> {
            if (!plan.city.id)
                TIFFIN_TRY(checkPlaceAtHome(**connection, tx.city()));
            if (plan.map) {
                service::saveStreetMap(tx, packedMap);
                TIFFIN_TRY(addEateries(tx, plan, progress, founded));
            }
            if (key != FirstKey::None)
                founded.apiKey = accounts::addFirstAdministrator(tx, key == FirstKey::IssueForAllCities);
            return reportStep(progress, FoundingText::tr("Saving the workspace"), 1);
        });
    TIFFIN_TRY(city);
    founded.city = *city;
    return founded;
}

Result<Founded> writeElsewhere(WorkspacePlan plan, const QString& location, FirstKey key,
                               const Progress& progress)
{
    const auto home = store::open(plan.database, store::IfMissing::Create);
    TIFFIN_TRY(home);
    TIFFIN_TRY(shards::refuseShard(**home, plan.database));
    const auto shard = store::open(location, store::IfMissing::Create);
    TIFFIN_TRY(shard);
    const auto homeId = shards::identityOf(**home);
    TIFFIN_TRY(homeId);
    const auto shardId = shards::identityOf(**shard);
    TIFFIN_TRY(shardId);
    if (*homeId == *shardId)
        return foundWorkspace(plan, key, progress);
    TIFFIN_TRY(shards::refuseShard(**shard, location, *homeId));

    const auto id =
        reserveRoute(**home, **shard, {{}, plan.city.name, plan.city.country, location, *shardId});
    TIFFIN_TRY(id);
    // It counts only once the shard holds a city.
    TIFFIN_TRY(store::transact(**shard, store::Access::Write, [&] {
        shards::setOwner(**shard, shards::Owner::at(plan.database, *homeId));
    }));
    plan.database = location;
    plan.city.id = *id;
    auto founded = writeCity(plan, key, progress);
    // A commit whose answer was lost may have been made.
    if (!founded && founded.error().code != ErrorCode::Unreachable)
        TIFFIN_TRY(store::transact(**home, store::Access::Write, [&] { shards::dropRoute(**home, *id); }));
    return founded;
}

/// A missing file is made here and by nobody else, so that a failure removes only what is its own.
Result<Founded> inOwnFile(const QString& database, const std::function<Result<Founded>()>& write)
{
    const bool own = isNewFile(database) && QFile(database).open(QFile::WriteOnly | QFile::NewOnly,
                                                                 QFile::ReadOwner | QFile::WriteOwner);
    auto founded = write();
    if (!founded && own) {
        for (const auto* ending : {"", "-wal", "-shm"})
            QFile::remove(database + ending);
    }
    return founded;
}

} // namespace

Result<> checkFounding(const QString& database, const City& city)
{
    TIFFIN_TRY(catalog::checkCity(city));
    if (database.isEmpty())
        return Error{ErrorCode::Invalid, FoundingText::tr("A workspace needs a place to be saved.")};
    if (isNewFile(database)) {
        const QFileInfo folder(QFileInfo(database).absolutePath());
        if (folder.isDir() && folder.isWritable())
            return {};
        const auto problem = folder.isDir() ? FoundingText::tr("Cannot save %1: its folder is read-only.")
                                            : FoundingText::tr("Cannot save %1: its folder does not exist.");
        return Error{ErrorCode::BadFile, problem.arg(database)};
    }
    if (const QFileInfo file(database); file.isFile() && file.size() == 0)
        return {};
    const auto connection = store::open(database, store::IfMissing::Create);
    TIFFIN_TRY(connection);
    TIFFIN_TRY(shards::refuseShard(**connection, database));
    Result<> free;
    TIFFIN_TRY(store::transact(**connection, store::Access::Read,
                               [&] { free = checkNameIsFree(shards::readRoutes(**connection, {}), city); }));
    return free;
}

Result<Founded> foundWorkspace(const WorkspacePlan& plan, FirstKey key, const Progress& progress)
{
    TIFFIN_TRY(checkFounding(plan.database, plan.city));
    TIFFIN_TRY(reportStep(progress, FoundingText::tr("Saving the workspace"), 0));
    auto atHome = plan;
    atHome.city.id = {};
    return inOwnFile(plan.database, [&] { return writeCity(atHome, key, progress); });
}

Result<Founded> foundInShard(const WorkspacePlan& plan, const QString& shard, FirstKey key,
                             const Progress& progress)
{
    TIFFIN_TRY(catalog::checkCity(plan.city));
    return inOwnFile(plan.database, [&] {
        return inOwnFile(shard, [&] { return writeElsewhere(plan, shard, key, progress); });
    });
}

Result<> changeStreetMap(const QString& database, const City& city, const geo::StreetMap& map,
                         const Progress& progress)
{
    const auto step = FoundingText::tr("Saving the map");
    TIFFIN_TRY(reportStep(progress, step, 0));
    const auto packed = formats::packMap(map);
    const auto located = shards::locate(database, city.id);
    TIFFIN_TRY(located);
    const auto connection = store::open(located->database, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    TIFFIN_TRY(reportStep(progress, step, 0.8));
    return service::changeStreetMap(**connection, city, packed, SystemClock().now());
}

} // namespace tiffin::workspaces
