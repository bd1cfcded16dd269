#include "catalog/stations.h"

#include "catalog/restaurants.h"

#include <QCoreApplication>

namespace tiffin::catalog {
namespace {

struct StationText {
    Q_DECLARE_TR_FUNCTIONS(Stations)
};

/// A restaurant's lock guards its stations.
Result<Station> lockStation(store::Transaction& tx, StationId id)
{
    const auto station = findStation(tx, id);
    TIFFIN_TRY(station);
    TIFFIN_TRY(lockRestaurant(tx, station->restaurantId));
    return findStation(tx, id);
}

Result<> checkStation(store::Transaction& tx, const Station& station)
{
    if (station.name.isEmpty())
        return Error{ErrorCode::Invalid, StationText::tr("A station needs a name.")};
    for (const auto& other : tx.select<Station>("restaurant_id = ? AND removed = 0 AND id <> ?",
                                                station.restaurantId, station.id)) {
        if (other.name.compare(station.name, Qt::CaseInsensitive) == 0)
            return Error{ErrorCode::Conflict,
                         StationText::tr("There is already a station named %1.").arg(other.name)};
    }
    if (!station.printerId && station.mode == StationMode::PrintOnly)
        return Error{ErrorCode::Invalid, StationText::tr("A print-only station needs a printer.")};
    if (!station.printerId)
        return {};
    const auto printer = tx.lock<Printer>(*station.printerId);
    if (!printer || !printer->isLive() || printer->restaurantId != station.restaurantId)
        return Error{ErrorCode::NotFound, StationText::tr("This restaurant has no such printer.")};
    return {};
}

Result<> checkSuccessor(store::Transaction& tx, const Station& station, StationId id)
{
    const auto successor = findStation(tx, id);
    TIFFIN_TRY(successor);
    if (successor->id == station.id || successor->restaurantId != station.restaurantId)
        return Error{ErrorCode::Invalid,
                     StationText::tr("Only another station of the same kitchen can take over from %1.")
                         .arg(station.name)};
    return {};
}

} // namespace

Result<Station> findStation(store::Transaction& tx, StationId id)
{
    auto station = tx.find<Station>(id);
    if (!station || !station->isLive())
        return Error{ErrorCode::NotFound, StationText::tr("There is no such station.")};
    if (tx.actsForAnother(Role::Restaurant, station->restaurantId))
        return Error{ErrorCode::Forbidden, StationText::tr("That is another restaurant's kitchen.")};
    return std::move(*station);
}

Result<Station> addStation(store::Transaction& tx, const AddStation& command)
{
    TIFFIN_TRY(lockRestaurant(tx, command.restaurantId));
    const Station station{
        {}, command.restaurantId, command.name.simplified(), command.mode, command.printerId};
    TIFFIN_TRY(checkStation(tx, station));
    return tx.add(station);
}

Result<Station> editStation(store::Transaction& tx, const EditStation& command)
{
    auto station = lockStation(tx, command.stationId);
    TIFFIN_TRY(station);
    const Station wanted{station->id, station->restaurantId, command.name.simplified(), command.mode,
                         command.printerId};
    TIFFIN_TRY(checkStation(tx, wanted));
    tx.change(*station, [&](Station& edited) { edited = wanted; });
    return station;
}

Result<> removeStation(store::Transaction& tx, const RemoveStation& command)
{
    auto station = lockStation(tx, command.stationId);
    TIFFIN_TRY(station);
    if (command.successorId)
        TIFFIN_TRY(checkSuccessor(tx, *station, *command.successorId));
    for (auto& dish : tx.lockAll<Dish>("restaurant_id = ? AND station_id = ? AND removed = 0 ORDER BY id",
                                       station->restaurantId, station->id)) {
        if (!command.successorId)
            return Error{ErrorCode::Conflict,
                         StationText::tr("%1 still makes %2. Choose the station that takes over its dishes.")
                             .arg(station->name, dish.name)};
        tx.change(dish, [&](Dish& moved) { moved.stationId = *command.successorId; });
    }
    tx.change(*station, [](Station& removed) {
        removed.removed = true;
        removed.printerId.reset();
    });
    return {};
}

Result<Done> setPacing(store::Transaction& tx, const SetPacing& command)
{
    auto restaurant = lockRestaurant(tx, command.restaurantId);
    TIFFIN_TRY(restaurant);
    tx.change(*restaurant, [&](Restaurant& changed) { changed.pacesTickets = command.pacesTickets; });
    return Done{};
}

} // namespace tiffin::catalog
