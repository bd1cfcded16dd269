#pragma once

#include "geo/street_map.h"
#include "store/transaction.h"

namespace tiffin::service {

/// Stores a map that `formats::packMap` has packed in place of the city's last, and raises its `mapVersion`.
void saveStreetMap(store::Transaction& tx, const QByteArray& packed);
/// The same as a command of its own, which running engines follow.
Result<> changeStreetMap(store::Connection& connection, const City& city, const QByteArray& packed, Time now);

/// The city must have one.
Result<geo::StreetMap> loadStreetMap(store::Transaction& tx);

} // namespace tiffin::service
