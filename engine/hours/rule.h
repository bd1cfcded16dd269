#pragma once

#include "hours/calendar.h"
#include "hours/opening_hours.h"

namespace tiffin::hours {

/// One bit for each day, Monday's the lowest.
using Weekdays = unsigned;
inline constexpr Weekdays wholeWeek = 0x7f;

constexpr Weekdays bitOf(int dayOfWeek)
{
    return 1U << (dayOfWeek - 1);
}

/// The nth such weekday of a month, counted from its end if negative.
struct NthWeekday {
    int weekday = 0;
    int nth = 0;

    bool operator==(const NthWeekday&) const = default;
};

/// One end of a range of dates. A part that is zero was not given.
struct DateMark {
    int year = 0;
    int month = 0;
    int day = 0;
    NthWeekday weekday;
    bool easter = false;
    /// In days.
    int offset = 0;

    bool operator==(const DateMark&) const = default;
};

struct DateRange {
    DateMark from;
    DateMark to;

    bool operator==(const DateRange&) const = default;
};

/// The year that ends a range with no end.
inline constexpr int lastYear = 9999;

/// ISO weeks.
struct WeekRange {
    int from = 0;
    int to = 0;
    int step = 1;

    bool operator==(const WeekRange&) const = default;
};

/// The days that a rule is about. A day must meet each of the dates, the weeks and the rest, where given.
struct Days {
    std::vector<DateRange> dates;
    std::vector<WeekRange> weeks;
    Weekdays weekdays = 0;
    std::vector<NthWeekday> nthWeekdays;
    /// Days from a public holiday: zero is the holiday itself.
    std::vector<int> holidays;
    /// "PH Su" is the holidays that are Sundays, where "PH,Su" is both.
    bool holidaysOnWeekdays = false;

    bool operator==(const Days&) const = default;
    bool namesDays() const { return weekdays != 0 || !nthWeekdays.empty() || !holidays.empty(); }
    bool isEveryDay() const { return dates.empty() && weeks.empty() && !namesDays(); }
    /// The weekdays that it has in every week of the year.
    Weekdays everyWeek() const;
    bool has(QDate day, const Calendar& calendar) const;
};

struct Rule {
    Days days;
    /// None is the whole day.
    std::vector<Span> spans;
    bool off = false;
    /// It follows a comma, and so adds to its days' hours instead of replacing them.
    bool additional = false;
    QString comment;

    /// Changes the hours that the rules before it gave one of its days.
    void applyTo(std::vector<Span>& hours) const;
};

/// Both keep `spans` in order and apart.
void addSpan(std::vector<Span>& spans, Span added);
void cutSpan(std::vector<Span>& spans, int from, int to);

} // namespace tiffin::hours
