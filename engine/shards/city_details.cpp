#include "shards/city_details.h"

#include "catalog/cities.h"
#include "protocol/city_details.h"
#include "shards/ownership.h"
#include "shards/routing.h"

#include <QCoreApplication>

namespace tiffin::shards {
namespace {

struct CityDetailsText {
    Q_DECLARE_TR_FUNCTIONS(CityDetails)
};

/// The home keeps the name and country of a city on a shard, and one transaction cannot write to both.
Result<> checkRenaming(store::Connection& connection, const City& wanted)
{
    if (ownerOf(connection)) {
        return Error{ErrorCode::Conflict,
                     CityDetailsText::tr("A city's name and country can be changed only while it is in its "
                                         "workspace's home database. Move it there first.")};
    }
    return checkNameIsFree(readRoutes(connection, {}), wanted.id, wanted.name, wanted.country);
}

Result<Done> editCity(store::Transaction& tx, const EditCity& command)
{
    // Whoever founds a city takes this lock too, so two cannot take one name at once.
    lockIdentity(tx.connection());
    auto city = *tx.lock<City>(tx.city().id);
    auto wanted = city;
    wanted.name = command.name.value_or(city.name).simplified();
    wanted.timeZone = command.timeZone.value_or(city.timeZone);
    wanted.country = command.country.value_or(city.country).toUpper();
    TIFFIN_TRY(catalog::checkCity(wanted));
    if (wanted.name != city.name || wanted.country != city.country)
        TIFFIN_TRY(checkRenaming(tx.connection(), wanted));
    tx.change(city, [&](City& edited) { edited = wanted; });
    return Done{};
}

} // namespace

void addCityDetailsHandler(store::Handlers& handlers)
{
    handlers.add(editCity);
}

} // namespace tiffin::shards
