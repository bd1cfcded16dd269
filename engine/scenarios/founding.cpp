#include "scenarios/founding.h"

#include "accounts/accounts.h"
#include "catalog/cities.h"
#include "catalog/phones.h"
#include "catalog/restaurants.h"
#include "core/search_key.h"
#include "formats/packed_map.h"
#include "service/street_maps.h"
#include "store/migrations.h"
#include "workflows/workflows.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tiffin::scenarios {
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

/// Running init twice by mistake would otherwise make every later command ask which city is meant.
Result<> checkNameIsFree(store::Connection& connection, const City& city)
{
    for (const auto id : catalog::listCities(connection)) {
        const auto other = *catalog::findCity(connection, id);
        if (id != city.id && other.country == city.country && searchKey(other.name) == searchKey(city.name)) {
            return Error{
                ErrorCode::Conflict,
                FoundingText::tr("The workspace already has %1, as city %2; give the new city another name.")
                    .arg(other.name, QString::number(id.value))};
        }
    }
    return {};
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

Result<Founded> writeCity(const WorkspacePlan& plan, const QByteArray& packedMap, FirstKey key,
                          const Progress& progress)
{
    const auto connection = store::open(plan.database, store::IfMissing::Create);
    TIFFIN_TRY(connection);
    Founded founded;
    const auto city = workflows::foundCity(
        **connection, plan.city, SystemClock().now(), [&](store::Transaction& tx) -> Result<> {
            TIFFIN_TRY(checkNameIsFree(**connection, tx.city()));
            if (plan.map) {
                service::saveStreetMap(tx, packedMap);
                TIFFIN_TRY(addEateries(tx, plan, progress, founded));
            }
            if (key == FirstKey::Issue)
                founded.apiKey = accounts::addFirstAdministrator(tx);
            return reportStep(progress, FoundingText::tr("Saving the workspace"), 1);
        });
    TIFFIN_TRY(city);
    founded.city = *city;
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
    Result<> free;
    TIFFIN_TRY(store::transact(**connection, store::Access::Read,
                               [&] { free = checkNameIsFree(**connection, city); }));
    return free;
}

Result<Founded> foundWorkspace(const WorkspacePlan& plan, FirstKey key, const Progress& progress)
{
    TIFFIN_TRY(checkFounding(plan.database, plan.city));
    TIFFIN_TRY(reportStep(progress, FoundingText::tr("Saving the workspace"), 0));
    const auto packedMap = plan.map ? formats::packMap(*plan.map) : QByteArray();

    // Made here and by nobody else, so that a failure removes only what is its own.
    const bool ownFile =
        isNewFile(plan.database) && QFile(plan.database).open(QFile::WriteOnly | QFile::NewOnly);
    auto founded = writeCity(plan, packedMap, key, progress);
    if (!founded && ownFile) {
        for (const auto* ending : {"", "-wal", "-shm"})
            QFile::remove(plan.database + ending);
    }
    return founded;
}

Result<> changeStreetMap(const QString& database, const City& city, const geo::StreetMap& map,
                         const Progress& progress)
{
    const auto step = FoundingText::tr("Saving the map");
    TIFFIN_TRY(reportStep(progress, step, 0));
    const auto packed = formats::packMap(map);
    const auto connection = store::open(database, store::IfMissing::Refuse);
    TIFFIN_TRY(connection);
    TIFFIN_TRY(reportStep(progress, step, 0.8));
    return service::changeStreetMap(**connection, city, packed, SystemClock().now());
}

} // namespace tiffin::scenarios
