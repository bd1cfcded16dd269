#pragma once

#include "protocol/alerts.h"
#include "protocol/feed.h"

namespace tiffin {

/// What the log does not hold of one moment: where the couriers were, and what was expected and warned of.
struct TrailFrame {
    Time at;
    /// Both in the order of their ids.
    std::vector<Fix> positions;
    std::vector<Estimate> estimates;
    /// The most pressing, without their remedies.
    std::vector<Alert> alerts;
    /// How many there were in all.
    int openAlerts = 0;
    int snoozedAlerts = 0;
};

/// It keeps places to about a metre and times to the second.
QByteArray packFrame(const TrailFrame& frame);
Result<TrailFrame> unpackFrame(const QByteArray& bytes);

} // namespace tiffin
