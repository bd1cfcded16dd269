#pragma once

#include "store/upgrade.h"

namespace tiffin::store {

/// The format that this build writes: the number of its last migration.
int currentFormat();

/// Opens a Tiffin database and brings it to the current format, as `migrate` does. One that belongs to
/// another program or to a later Tiffin is refused and left as it is.
Result<std::unique_ptr<Connection>> open(const QString& location, IfMissing ifMissing,
                                         const Upgrade& upgrade = {});

} // namespace tiffin::store
