#pragma once

#include "geo/street_map.h"
#include "protocol/alerts.h"
#include "service/alerts/ride_watch.h"

#include <map>

namespace tiffin::service {

/// By their keys.
using AlertsByKey = std::map<QString, Alert>;

/// All that alerts are gathered from.
struct Evidence {
    const LiveCity& city;
    const Feed& feed;
    const RideWatch& rides;
    /// They name the parts of a city that has no zones.
    std::span<const geo::District> districts;
};

/// Gathers the orders that need attention by their causes, with all their orders and no remedies yet.
///
/// A crowd of alerts becomes one, and stays one while it is among the `former` and half as large. An alert
/// that somebody has claimed joins no crowd.
AlertsByKey gatherAlerts(const Evidence& evidence, const AlertsByKey& former, Time now);

/// How long after its time an order is expected; negative if it is in time.
Seconds latenessOf(OrderId order, const LiveView& view, const Feed& feed);

} // namespace tiffin::service
