#pragma once

#include "protocol/catalog.h"

#include <QDateTime>
#include <QTimeZone>

namespace tiffin {

/// UTC for a name that this machine does not know.
QTimeZone timeZoneOf(const City& city);
/// An instant on the city's clocks and calendars.
QDateTime localTime(const City& city, Time time);

} // namespace tiffin
