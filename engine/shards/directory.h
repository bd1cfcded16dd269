#pragma once

#include "core/ids.h"
#include "store/connection.h"

/// The home's record of which cities know a phone number. It follows the cities, and no order waits for it.
namespace tiffin::shards {

/// Lists some of a city's new customers, and those whose phones were changed or erased. Any number of servers
/// may do so at once. It never has both databases' transactions open, so neither can hold up the other.
/// Returns whether there may be more.
Result<bool> updateDirectory(store::Connection& home, store::Connection& shard, CityId city);

// These two run in a transaction that the caller began, and throw StoreError.

/// `phone` is in E.164.
std::vector<CityId> citiesKnowing(store::Connection& home, const QString& phone);
void dropFromDirectory(store::Connection& home, CityId city);

} // namespace tiffin::shards
