#pragma once

#include "store/transaction.h"

namespace tiffin::store {

/// How a writing transaction shares its city with those of other servers.
enum class Turn : std::uint8_t {
    /// Beside others, with row locks between them. It gives up on a lock so soon that no deadlock lasts.
    Shared,
    /// After those under way and before any other, so that it cannot lose to them.
    Alone,
};

/// How long a server may stand still while it holds locks that its city waits for. It is less than a tick.
Millis patienceOf(const CitySettings& settings);

/// Until the transaction ends, the database ends the session if it sends nothing for so long. For PostgreSQL
/// alone, as are the next two.
void limitIdleness(Connection& connection, Millis longest);

/// Waits for the turn, which lasts until the transaction ends, and limits idleness to `patience`.
void takeTurn(Connection& connection, CityId city, Turn turn, Millis patience);

/// Ends the sessions that have a turn and have kept the database waiting for longer than `patience`. The
/// database's own time-out misses a server that was paused halfway through sending or receiving.
void endStalledTurns(Connection& connection, CityId city, Millis patience);

} // namespace tiffin::store
