#pragma once

#include "client/trail_frame.h"

namespace tiffin {

/// A fix as its difference from the one before it in the frame, which is a few small numbers.
struct FixStep {
    std::int64_t courier = 0;
    std::int64_t north = 0;
    std::int64_t east = 0;
    Seconds age{};
    int speed = -1;
    int heading = -1;
    TIFFIN_FIELDS(courier, north, east, age, speed, heading)
};

/// The same for an estimate. Its times count from the frame's.
struct EstimateStep {
    std::int64_t order = 0;
    Seconds ready{};
    std::optional<Seconds> courier;
    std::optional<Seconds> pickup;
    Seconds arrival{};
    Attention attention = Attention::None;
    bool stalled = false;
    TIFFIN_FIELDS(order, ready, courier, pickup, arrival, attention, stalled)
};

/// A frame of the trails as it is stored.
struct PackedFrame {
    Time at;
    std::vector<FixStep> fixes;
    std::vector<EstimateStep> estimates;
    std::vector<Alert> alerts;
    int openAlerts = 0;
    int snoozedAlerts = 0;
    TIFFIN_FIELDS(at, fixes, estimates, alerts, openAlerts, snoozedAlerts)
};

} // namespace tiffin
