#pragma once

#include "geo/plane.h"

namespace tiffin::ui::map {

/// A marker's steady move along a straight line. Before and after it, the marker stands at that end.
struct Glide {
    geo::Point from;
    geo::Point to;
    Time start;
    Time end;

    static Glide standingAt(geo::Point point) { return {point, point}; }

    geo::Point at(Time now) const
    {
        if (now >= end)
            return to;
        if (now <= start)
            return from;
        return from + (to - from) * (static_cast<double>((now - start).count()) / (end - start).count());
    }

    /// On to a new fix, taking about as long as the next should take to come. After a long gap, it jumps.
    Glide catchingUp(geo::Point place, Millis sinceLastFix, Millis age, Time now) const;
    /// From a fix to a goal at the fix's speed, for a courier who reports nothing on the way.
    static Glide settingOff(const Fix& fix, geo::Point place, geo::Point goal);
};

/// Degrees clockwise from north.
float headingFrom(geo::Point from, geo::Point to);
/// Whether a courier at `place` is heading straight for `goal`.
bool headsFor(const Fix& fix, geo::Point place, geo::Point goal);

} // namespace tiffin::ui::map
