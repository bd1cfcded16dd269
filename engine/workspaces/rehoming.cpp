#include "shards/city_lock.h"
#include "shards/directory.h"
#include "shards/ownership.h"
#include "shards/routing.h"
#include "store/migrations.h"
#include "workspaces/city_upkeep.h"

#include <QCoreApplication>

namespace tiffin::workspaces {
namespace {

struct RehomeText {
    Q_DECLARE_TR_FUNCTIONS(CityUpkeep)
};

/// The routes that lead to the shard. Any other city that the workspace still has is refused.
Result<std::vector<shards::CityRoute>> routesInto(store::Connection& home, const QString& shardId)
{
    std::vector<shards::CityRoute> inside;
    for (const auto& route : shards::readRoutes(home, {})) {
        if (route.databaseId == shardId)
            inside.push_back(route);
        else if (!route.departed)
            return Error{ErrorCode::Conflict,
                         RehomeText::tr("%1 is in another database. Move it there first, with tiffin move.")
                             .arg(route.name)};
    }
    return inside;
}

/// The old home gives way first, so that there are never two.
Result<> giveWay(store::Connection& home, const QString& shardId, CityId& lastCity)
{
    Result<std::vector<shards::CityRoute>> routes;
    TIFFIN_TRY(store::transact(home, store::Access::Write, [&] {
        shards::lockIdentity(home);
        lastCity = shards::lastCityId(home);
        routes = routesInto(home, shardId);
        for (auto route : routes.value_or(std::vector<shards::CityRoute>())) {
            route.departed = true;
            shards::saveRoute(home, route);
            shards::dropFromDirectory(home, route.city);
        }
    }));
    TIFFIN_TRY(routes);
    return {};
}

} // namespace

Result<QStringList> rehome(const QString& home, const QString& shard)
{
    const auto old = store::open(home, store::IfMissing::Refuse);
    TIFFIN_TRY(old);
    const auto next = store::open(shard, store::IfMissing::Refuse);
    TIFFIN_TRY(next);
    const auto shardId = shards::identityOf(**next);
    TIFFIN_TRY(shardId);
    Result<std::vector<shards::CityRoute>> routes;
    TIFFIN_TRY(store::transact(**old, store::Access::Read, [&] { routes = routesInto(**old, *shardId); }));
    TIFFIN_TRY(routes);
    const auto homeId = shards::identityOf(**old);
    TIFFIN_TRY(homeId);
    TIFFIN_TRY(shards::refuseShard(**next, shard, *homeId));

    QStringList names;
    std::vector<std::unique_ptr<shards::CityLock>> locks;
    for (const auto& route : *routes) {
        auto lock = shards::CityLock::take(**next, shard, route.city, shards::CityLock::Purpose::Move);
        TIFFIN_TRY(lock);
        if (!locks.emplace_back(std::move(*lock))) {
            return Error{
                ErrorCode::Conflict,
                RehomeText::tr("%1 is running. Close every console and server of the workspace first.")
                    .arg(route.name)};
        }
        names << route.name;
    }
    if (names.isEmpty())
        return Error{
            ErrorCode::NotFound,
            RehomeText::tr("No route leads to the database at %1. To put a city there, use tiffin move.")
                .arg(store::displayName(shard))};
    CityId lastCity;
    TIFFIN_TRY(giveWay(**old, *shardId, lastCity));
    TIFFIN_TRY(store::transact(**next, store::Access::Write, [&] {
        shards::setOwner(**next, std::nullopt);
        shards::reserveIdsUpTo(**next, lastCity);
    }));
    return names;
}

} // namespace tiffin::workspaces
