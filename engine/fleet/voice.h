#pragma once

#include "protocol/voice.h"
#include "store/transaction.h"

/// Couriers with no device. Their places are kept in a table and never in events, since one may be a
/// customer's door. Whatever moves a place also changes the courier's row or route, so an event tells of it.
namespace tiffin::fleet {

struct VoicePlace {
    /// Taken when the place was recorded.
    Fix fix;
    /// When they can have left it for their next stop.
    Time setOffAt;
};

std::vector<VoicePlace> voicePlaces(store::Transaction& tx);

/// The route must be locked for these three. The courier knows the stops that it has already.
void beginVoice(store::Transaction& tx, Route& route, GeoPoint place);
void endVoice(store::Transaction& tx, CourierId id);
/// Moves a courier who works by voice to the stop that has just been taken off their route.
void followHandover(store::Transaction& tx, const Route& route, const Stop& made);

Result<Done> placeCourier(store::Transaction& tx, const PlaceCourier& command);
Result<std::vector<Briefing>> listBriefings(store::Transaction& tx, const ListBriefings& query);
Result<Done> markReadOut(store::Transaction& tx, const MarkReadOut& command);

} // namespace tiffin::fleet
