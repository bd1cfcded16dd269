#include "ui/map/glide.h"

#include <QtMath>

namespace tiffin::ui::map {

Glide Glide::catchingUp(geo::Point place, Millis sinceLastFix, Millis age, Time now) const
{
    if (sinceLastFix > 40s || age > sinceLastFix + 2s || at(now) == place)
        return standingAt(place);
    // A little longer than the gap, so that a fix that comes late does not make the marker stop and start.
    return {at(now), place, now, now + sinceLastFix * 9 / 8};
}

Glide Glide::settingOff(const Fix& fix, geo::Point place, geo::Point goal)
{
    const double seconds = std::min(geo::distance(place, goal).value / fix.speed, toSeconds(24h));
    return {place, goal, fix.takenAt, fix.takenAt + Millis(std::llround(seconds * 1000))};
}

float headingFrom(geo::Point from, geo::Point to)
{
    const auto degrees = static_cast<float>(qRadiansToDegrees(std::atan2(to.x - from.x, to.y - from.y)));
    return degrees < 0 ? degrees + 360 : degrees;
}

bool headsFor(const Fix& fix, geo::Point place, geo::Point goal)
{
    return fix.heading < 0 || std::abs(std::remainder(headingFrom(place, goal) - fix.heading, 360)) < 1;
}

} // namespace tiffin::ui::map
