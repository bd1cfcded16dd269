#pragma once

#include "protocol/cooking.h"
#include "store/transaction.h"

namespace tiffin::catalog {

/// Refuses a station that does not exist, was removed, or is another restaurant's.
Result<Station> findStation(store::Transaction& tx, StationId id);

Result<Station> addStation(store::Transaction& tx, const AddStation& command);
Result<Station> editStation(store::Transaction& tx, const EditStation& command);
/// Gives its dishes to the successor. Its tickets are the caller's to move.
Result<> removeStation(store::Transaction& tx, const RemoveStation& command);
Result<Done> setPacing(store::Transaction& tx, const SetPacing& command);

} // namespace tiffin::catalog
