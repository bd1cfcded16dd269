#pragma once

#include "protocol/catalog.h"

#include <QTimeZone>

namespace tiffin::hours {

inline constexpr int minutesInDay = 24 * 60;

/// What a clock on the wall shows.
struct WallTime {
    QDate day;
    int minute = 0;
};

/// A city's clocks and holidays. It belongs to one thread.
class Calendar {
public:
    /// A stretch of time in which the clocks do not change.
    struct Stretch {
        Time from;
        Time until;
        Seconds offset{};

        WallTime wallTime(Time time) const;
        Time instant(QDate day, int minute) const;
    };

    explicit Calendar(const City& city);

    bool isHoliday(QDate day) const;
    /// Its `from` may be later than the last change, but not than `time`.
    Stretch stretchAt(Time time) const;
    WallTime wallTime(Time time) const { return stretchAt(time).wallTime(time); }

private:
    QTimeZone m_zone;
    std::vector<QDate> m_holidays;
    /// Asking the zone costs more than all else that a judgement needs.
    mutable Stretch m_last;
};

/// Reads "2026-04-03" and nothing else.
QDate readDate(const QString& text);
/// Western Easter Sunday.
QDate easterOf(int year);

} // namespace tiffin::hours
