#pragma once

#include <QDateTime>
#include <QTimeZone>

#include <cmath>

namespace tiffin::formats {

/// A spreadsheet's count of days as a reading of the clock, to the second. The result is marked UTC only so
/// that no zone shifts it, and is invalid beyond the year 9999.
inline QDateTime fromSerialDate(double days, bool since1904 = false)
{
    if (!(days >= 0 && days < 2'900'000))
        return {};
    // Excel counts a 29 February 1900, so later days are as if counted from 30 December.
    const auto epoch = since1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30);
    return epoch.startOfDay(QTimeZone::utc()).addSecs(std::llround(days * 86'400));
}

} // namespace tiffin::formats
