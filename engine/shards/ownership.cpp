#include "shards/ownership.h"

#include "shards/halts.h"
#include "shards/routing.h"

#include <QCoreApplication>

namespace tiffin::shards {
namespace {

struct OwnershipText {
    Q_DECLARE_TR_FUNCTIONS(Routing)
};

} // namespace

Owner Owner::at(const QString& location, QString id)
{
    return {std::move(id), store::displayName(absoluteLocation(location))};
}

std::optional<Owner> ownerOf(store::Connection& connection)
{
    std::optional<Owner> owner;
    connection.run("SELECT home_id, home_name FROM home_owner WHERE EXISTS (SELECT 1 FROM cities "
                   "WHERE id NOT IN (SELECT city_id FROM city_halts WHERE stage = 'left'))",
                   {}, [&](const store::Cursor& row) {
                       owner = {QString::fromUtf8(row.text(0)), QString::fromUtf8(row.text(1))};
                   });
    return owner;
}

void setOwner(store::Connection& connection, const std::optional<Owner>& owner)
{
    connection.run("DELETE FROM home_owner");
    if (owner) {
        connection.run("INSERT INTO home_owner (only_row, home_id, home_name) VALUES (1, ?, ?)",
                       store::Values{owner->id.toUtf8(), owner->name.toUtf8()});
    }
}

void reserveIdsUpTo(store::Connection& home, CityId last)
{
    if (last > lastCityId(home))
        saveHalt(home, last, {.stage = MoveStage::Left});
}

Result<> refuseShard(store::Connection& connection, const QString& location, const QString& unlessOf)
{
    std::optional<Owner> owner;
    TIFFIN_TRY(store::transact(connection, store::Access::Write, [&] {
        if (owner = ownerOf(connection); !owner)
            setOwner(connection, std::nullopt);
    }));
    if (!owner || owner->id == unlessOf)
        return {};
    return Error{ErrorCode::Invalid,
                 OwnershipText::tr("%1 is a shard of the workspace %2. Name that one instead, or make the "
                                   "shard the home with tiffin rehome.")
                     .arg(store::displayName(location), owner->name)};
}

} // namespace tiffin::shards
