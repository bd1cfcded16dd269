#pragma once

#include "core/fields.h"
#include "core/ids.h"
#include "store/connection.h"

#include <map>

namespace tiffin::shards {

/// Where a move has got to, as one of its two databases knows it.
///
/// - Leaving: the source is being copied. The move is void if nobody holds the city's lock.
/// - Arriving: the copy, which is not yet in use.
/// - Handed: the source has given way for good, and the copy must now be taken into use.
/// - Left: it has been, so the source's rows may be cleared.
TIFFIN_ENUM(MoveStage, Leaving, Arriving, Handed, Left)

/// Why a city's rows in some database may not be run. With a stage, no command can write them either.
struct Halt {
    /// Somebody has stopped it.
    bool stopped = false;
    std::optional<MoveStage> stage;
    /// Joins a source to the one copy that was made of it since it was sealed.
    QString move;
    /// The move's other end. The name has no password.
    QString otherDatabaseId;
    CityId otherCity;
    QString otherName;

    bool holds() const { return stopped || stage; }
    bool isGivenAway() const { return stage == MoveStage::Handed || stage == MoveStage::Left; }
    /// For whoever wanted the city.
    Error explain(const QString& cityName) const;
};

// These three run in a transaction that the caller began, and throw StoreError.

/// Every city that the database holds or has held.
std::map<CityId, Halt> readHalts(store::Connection& connection);
/// Waits for the commands that are being committed, and keeps others from changing the halt.
Halt lockHalt(store::Connection& connection, CityId city);
void saveHalt(store::Connection& connection, CityId city, const Halt& halt);

/// Reads a city's halt, having first undone a move whose program ended before the hand-over.
Result<Halt> settleHalt(store::Connection& connection, const QString& database, CityId city);

} // namespace tiffin::shards
