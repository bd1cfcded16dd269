#pragma once

#include "client/client.h"
#include "client/drill.h"
#include "geo/street_map.h"
#include "geo/travel_times.h"

namespace tiffin::simulation {

/// A city and its people. It alone knows true cooking times, traffic and moods; the engine hears of it only
/// through a client.
///
/// Its driver makes an engine from `city`, `streetMap` and `makeTravelTimes`, calls `populate`, and then,
/// every `step` from `startsAt`: `act` until nothing more is sent, lets the engine plan, and `act` likewise
/// again.
class World {
public:
    virtual ~World() = default;

    /// Its id is not yet set.
    virtual City city() const = 0;
    virtual std::shared_ptr<const geo::StreetMap> streetMap() const = 0;
    /// The engine's own source of travel times, which knows nothing of the true traffic.
    virtual std::unique_ptr<geo::TravelTimes> makeTravelTimes() const = 0;
    /// Sentences about how the city was made.
    virtual QStringList notes() const = 0;

    virtual Time startsAt() const = 0;
    virtual Seconds step() const = 0;
    /// A moment when the rush is in full swing, at which a demo opens.
    virtual Time rushAt() const = 0;
    /// Whether any order is still to be placed.
    virtual bool hasOrdersToCome() const = 0;
    /// Whether any courier is working or will be.
    virtual bool hasCouriersToCome() const = 0;

    /// Adds the restaurants and couriers, and follows the client from then on. The client outlives the
    /// world's last `act`.
    virtual void populate(Client& client) = 0;
    /// Lets everyone do what is due at the client's `now`. It is called several times at one moment, so that
    /// people can react to the replies and events in between.
    virtual void act() = 0;

    virtual void setTakenOver(RestaurantId restaurant, bool takenOver) = 0;

    /// The same city's trade in the weeks before, oldest first. Each carries on with the restaurants and
    /// couriers of the last, and so does this one. A recorded day and a very large city have none.
    virtual std::vector<std::unique_ptr<World>> past() const { return {}; }
    /// Worlds that give the same have the same past.
    virtual QByteArray describePast() const { return {}; }

    /// A recorded day has none. A drill ends by itself at its time, or on `endDrill`.
    virtual bool hasDrills() const { return false; }
    virtual Result<RunningDrill> startDrill(Drill /*drill*/) { return Error{ErrorCode::Invalid}; }
    virtual void endDrill(Drill /*drill*/) {}
};

} // namespace tiffin::simulation
