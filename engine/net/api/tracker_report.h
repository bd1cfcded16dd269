#pragma once

#include "core/location.h"
#include "core/result.h"
#include "net/http/message.h"

namespace tiffin::net {

/// What a tracker app sent, in any of the forms of OsmAnd, Traccar Client and OwnTracks.
struct TrackerReport {
    /// Whatever may be its device id, the likeliest first.
    QByteArrayList deviceIds;
    /// Without its courier. None for a heartbeat, and for values that make no sense.
    std::optional<Fix> fix;
    /// Why the body could not be read.
    std::optional<Error> fault;
};

TrackerReport readTrackerReport(const http::Request& request, Time now);

} // namespace tiffin::net
