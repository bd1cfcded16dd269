#include "fleet/trackers.h"

#include "fleet/routes.h"

#include <QCoreApplication>
#include <QRandomGenerator>

namespace tiffin::fleet {
namespace {

struct TrackerText {
    Q_DECLARE_TR_FUNCTIONS(Trackers)
};

constexpr qsizetype longestDeviceId = 128;

/// A hundred bits, in letters that survive being read aloud and typed on a phone.
QString unguessableDeviceId()
{
    constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
    constexpr int length = 20;
    QString id;
    while (id.size() < length)
        id += QLatin1Char(letters[QRandomGenerator::system()->bounded(static_cast<quint32>(letters.size()))]);
    return id;
}

void dropTracker(store::Transaction& tx, CourierId courier)
{
    tx.execute("DELETE FROM trackers WHERE city_id = :city AND courier_id = ?", courier);
}

} // namespace

Result<TrackerDevice> setTracker(store::Transaction& tx, const SetTracker& command)
{
    TIFFIN_TRY(lockOwnRoute(tx, command.courierId));
    // Choosing one would let a courier try ids until one turned out to be a colleague's.
    if (command.deviceId && tx.actor().role == Role::Courier)
        return Error{ErrorCode::Forbidden, TrackerText::tr("Only an administrator can choose a device id.")};
    const auto deviceId = command.deviceId ? command.deviceId->trimmed() : unguessableDeviceId();
    if (deviceId.isEmpty() || deviceId.size() > longestDeviceId)
        return Error{ErrorCode::Invalid,
                     TrackerText::tr("A device id has from 1 to %1 characters.").arg(longestDeviceId)};
    if (const auto holder = courierWithDevice(tx, deviceId)) {
        if (holder == command.courierId)
            return TrackerDevice{deviceId};
        return Error{ErrorCode::Conflict,
                     TrackerText::tr("%1 already has that device id.").arg(tx.get<Courier>(*holder).name)};
    }

    dropTracker(tx, command.courierId);
    tx.execute("INSERT INTO trackers (city_id, courier_id, hash) VALUES (:city, ?, ?)", command.courierId,
               trackerHash(deviceId));
    auto courier = tx.get<Courier>(command.courierId);
    // Servers learn of a new id from this time, so it must change even within one millisecond.
    tx.change(courier, [&](Courier& edited) {
        edited.trackerSetAt = std::max<Time>(tx.now(), edited.trackerSetAt.value_or(Time()) + 1ms);
    });
    return TrackerDevice{deviceId};
}

Result<Done> removeTracker(store::Transaction& tx, const RemoveTracker& command)
{
    TIFFIN_TRY(lockOwnRoute(tx, command.courierId));
    dropTracker(tx, command.courierId);
    auto courier = tx.get<Courier>(command.courierId);
    tx.change(courier, [](Courier& edited) { edited.trackerSetAt.reset(); });
    return Done{};
}

Result<std::vector<Tracker>> listTrackers(store::Transaction& tx, const ListTrackers&)
{
    std::vector<Tracker> trackers;
    tx.forEach("SELECT courier_id, hash FROM trackers WHERE city_id = :city ORDER BY courier_id",
               [&](const store::Cursor& row) {
                   trackers.push_back(
                       {store::fromColumn<CourierId>(row, 0), store::fromColumn<QString>(row, 1)});
               });
    return trackers;
}

std::optional<CourierId> courierWithDevice(store::Transaction& tx, const QString& deviceId)
{
    return tx.value<CourierId>("SELECT courier_id FROM trackers WHERE city_id = :city AND hash = ?",
                               trackerHash(deviceId));
}

} // namespace tiffin::fleet
