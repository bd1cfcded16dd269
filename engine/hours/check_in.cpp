#include "hours/check_in.h"

#include "protocol/local_time.h"

namespace tiffin::hours {
namespace {

Time midnightBefore(QDate day, const City& city)
{
    return Time(Millis(day.startOfDay(timeZoneOf(city)).toMSecsSinceEpoch()));
}

DueOpening firstOpeningOn(QDate day, const CityHours& hours, const City& city, const Restaurant& restaurant)
{
    DueOpening opening{.day = day, .holdsUntil = midnightBefore(day.addDays(1), city)};
    auto from = midnightBefore(day, city);
    const auto isOpen = [&](Time time) { return takesOrders(hours.state(restaurant, time)); };
    if (isOpen(from - 1min) && isOpen(from)) {
        from = hours.nextClosing(restaurant, from).value_or(Time::max());
        if (from >= opening.holdsUntil)
            return opening;
    }
    const auto opensAt = hours.nextOpening(restaurant, from);
    opening.opens = opensAt && *opensAt < opening.holdsUntil;
    if (opening.opens) {
        opening.opensAt = opensAt;
        opening.closesAt = hours.nextClosing(restaurant, *opensAt).value_or(Time::max());
    }
    return opening;
}

} // namespace

std::optional<Seconds> DueOpening::overdue(Time now, const PointSettings& rules) const
{
    if (!opensAt || now <= *opensAt + rules.checkInGrace)
        return std::nullopt;
    return std::chrono::floor<Seconds>(now - *opensAt);
}

bool DueOpening::isTooEarly(Time now, const PointSettings& rules) const
{
    return opensAt && now < *opensAt - rules.checkInBefore;
}

DueOpening dueOpening(const CityHours& hours, const City& city, Restaurant restaurant, Time now)
{
    // A pause does not move the promise.
    restaurant.pausedUntil.reset();
    const auto day = localTime(city, now).date();
    const auto today = firstOpeningOn(day, hours, city, restaurant);
    if (today.opens && !today.isTooEarly(now, city.settings.points))
        return today;
    auto yesterday = firstOpeningOn(day.addDays(-1), hours, city, restaurant);
    if (!yesterday.opensAt || yesterday.closesAt <= now)
        return today;
    yesterday.holdsUntil =
        std::min<Time>(yesterday.closesAt, today.opensAt ? *today.opensAt - city.settings.points.checkInBefore
                                                         : today.holdsUntil);
    return yesterday;
}

} // namespace tiffin::hours
