#pragma once

#include "client/live_view.h"
#include "client/trail_frame.h"
#include "store/transaction.h"

namespace tiffin::history {

/// Thins the couriers' positions into frames.
///
/// A trail that ended at a door would still give the address of a customer who has been erased. So near a
/// drop-off, and for as long as the courier stays there, it keeps only the middle of a square of the map.
class TrailThinner {
public:
    /// How far from a door places are blurred, and about the side of the square.
    static constexpr Metres blur = 200_m;

    /// How long from one frame to the next.
    static Seconds periodOf(const Feed& feed);
    /// Without alerts.
    TrailFrame frameOf(const LiveView& view, const Feed& feed, Time now);

private:
    bool isAtADoor(const Fix& fix, const LiveView& view);

    /// The last door that a courier was near, and the last hand-over that was seen of them.
    struct Doorstep {
        std::optional<GeoPoint> place;
        std::optional<Time> handoverAt;
    };
    IdMap<CourierId, Doorstep> m_doorsteps;
};

/// Appends the frame unless it is empty or the city keeps none, and drops some of those that have expired.
void keepFrame(store::Transaction& tx, const TrailFrame& frame);

/// When the last frame by that time was taken. None if it has expired, or is too old to say anything.
std::optional<Time> frameTimeBy(store::Transaction& tx, Time at);
QByteArray packedFrameAt(store::Transaction& tx, Time frameTime);
/// The frames from one time up to another, oldest first.
void readFrames(store::Transaction& tx, Time from, Time until,
                const std::function<void(const TrailFrame&)>& visit);

} // namespace tiffin::history
