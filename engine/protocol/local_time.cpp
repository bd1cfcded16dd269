#include "protocol/local_time.h"

namespace tiffin {

QTimeZone timeZoneOf(const City& city)
{
    // Loading a zone reads a file, and every order and every row of a list asks for its city's.
    thread_local std::pair<QString, QTimeZone> last{{}, QTimeZone::utc()};
    if (last.first != city.timeZone) {
        const QTimeZone named(city.timeZone.toUtf8());
        last = {city.timeZone, named.isValid() ? named : QTimeZone::utc()};
    }
    return last.second;
}

QDateTime localTime(const City& city, Time time)
{
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), timeZoneOf(city));
}

} // namespace tiffin
