#pragma once

#include "hours/opening_hours.h"

namespace tiffin::hours {

/// The opening that a check-in confirms: the first of a local day.
struct DueOpening {
    QDate day;
    /// False on a day off.
    bool opens = true;
    /// None if it is open round the clock, when any time of the day is on time.
    std::optional<Time> opensAt;
    Time closesAt = Time::max();
    /// Until then the answer is the same, unless the restaurant or its city changes.
    Time holdsUntil;

    /// How long ago it opened, once that is more than the grace.
    std::optional<Seconds> overdue(Time now, const PointSettings& rules) const;
    bool isTooEarly(Time now, const PointSettings& rules) const;
};

/// Today's, or yesterday's while that runs on past midnight.
DueOpening dueOpening(const CityHours& hours, const City& city, Restaurant restaurant, Time now);

} // namespace tiffin::hours
