#pragma once

#include "core/ids.h"
#include "store/connection.h"

#include <optional>

/// A shard knows its home, so that it is never taken for one and gives out a city's id a second time.
namespace tiffin::shards {

struct Owner {
    QString id;
    /// As it was last named, without its password.
    QString name;

    static Owner at(const QString& location, QString id);
};

// These three run in a transaction that the caller began, and throw StoreError.

/// The home of a shard. None for a home, and for a shard that all its cities have left.
std::optional<Owner> ownerOf(store::Connection& connection);
/// None makes it a home.
void setOwner(store::Connection& connection, const std::optional<Owner>& owner);
/// Keeps a home from giving again the ids of cities that it has never held.
void reserveIdsUpTo(store::Connection& home, CityId last);

/// Refuses a shard, unless it is one of the home with the id `unlessOf`. One that all its cities have left is
/// freed.
Result<> refuseShard(store::Connection& connection, const QString& location, const QString& unlessOf = {});

} // namespace tiffin::shards
