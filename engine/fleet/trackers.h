#pragma once

#include "protocol/directory.h"
#include "store/transaction.h"

namespace tiffin::fleet {

/// Refuses a device id that is another courier's. Giving a courier the one that they have changes nothing.
Result<TrackerDevice> setTracker(store::Transaction& tx, const SetTracker& command);
Result<Done> removeTracker(store::Transaction& tx, const RemoveTracker& command);
Result<std::vector<Tracker>> listTrackers(store::Transaction& tx, const ListTrackers& query);
std::optional<CourierId> courierWithDevice(store::Transaction& tx, const QString& deviceId);

} // namespace tiffin::fleet
