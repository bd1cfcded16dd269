#include "hours/rule.h"

namespace tiffin::hours {
namespace {

QDate dateOf(NthWeekday which, int year, int month)
{
    const QDate first(year, month, 1);
    if (which.nth > 0)
        return first.addDays((which.weekday - first.dayOfWeek() + 7) % 7 + (which.nth - 1) * 7);
    const auto last = first.addDays(first.daysInMonth() - 1);
    return last.addDays((which.nth + 1) * 7 - (last.dayOfWeek() - which.weekday + 7) % 7);
}

/// A day that the month lacks, such as 29 February, starts a range after the month and ends one with it.
QDate dateOf(const DateMark& mark, int year, bool ends)
{
    if (mark.easter)
        return easterOf(year).addDays(mark.offset);
    if (mark.weekday.nth != 0)
        return dateOf(mark.weekday, year, mark.month).addDays(mark.offset);
    const QDate first(year, mark.month != 0 ? mark.month : ends ? 12 : 1, 1);
    const int length = first.daysInMonth();
    const int day = mark.day != 0 ? std::min(mark.day, ends ? length : length + 1) : ends ? length : 1;
    return first.addDays(day - 1 + mark.offset);
}

bool isWithin(QDate day, const DateRange& range)
{
    const bool inOneMonth =
        range.from.day != 0 && range.from.month == range.to.month && range.from.day <= range.to.day;
    const auto startingIn = [&](int year) {
        const auto from = dateOf(range.from, year, false);
        auto to = dateOf(range.to, range.to.year != 0 ? range.to.year : year, true);
        if (to < from && range.to.year == 0 && !inOneMonth)
            to = dateOf(range.to, year + 1, true);
        return from <= day && day <= to;
    };
    if (range.from.year != 0)
        return startingIn(range.from.year);
    return startingIn(day.year()) || startingIn(day.year() - 1) ||
           (range.from.offset < 0 && startingIn(day.year() + 1));
}

bool isWithin(QDate day, const WeekRange& range)
{
    const int week = day.weekNumber();
    if (range.to < range.from)
        return week >= range.from || week <= range.to;
    return week >= range.from && week <= range.to && (week - range.from) % range.step == 0;
}

} // namespace

Weekdays Days::everyWeek() const
{
    if (!dates.empty() || !weeks.empty() || holidaysOnWeekdays)
        return 0;
    return namesDays() ? weekdays : wholeWeek;
}

bool Days::has(QDate day, const Calendar& calendar) const
{
    const auto meets = [&](const auto& ranges) {
        return ranges.empty() ||
               std::ranges::any_of(ranges, [&](const auto& range) { return isWithin(day, range); });
    };
    const bool weekday =
        (weekdays & bitOf(day.dayOfWeek())) != 0 || std::ranges::any_of(nthWeekdays, [&](NthWeekday which) {
            return dateOf(which, day.year(), day.month()) == day;
        });
    const bool holiday =
        std::ranges::any_of(holidays, [&](int offset) { return calendar.isHoliday(day.addDays(-offset)); });
    const bool named = holidaysOnWeekdays ? weekday && holiday : weekday || holiday;
    return (named || !namesDays()) && meets(dates) && meets(weeks);
}

void Rule::applyTo(std::vector<Span>& hours) const
{
    if (off ? spans.empty() : !additional)
        hours.clear();
    if (!off && spans.empty())
        addSpan(hours, {0, minutesInDay});
    for (const auto& span : spans) {
        if (off)
            cutSpan(hours, span.from, span.to);
        else
            addSpan(hours, span);
    }
}

void addSpan(std::vector<Span>& spans, Span added)
{
    const auto first = std::ranges::lower_bound(spans, added.from, {}, &Span::to);
    auto last = first;
    for (; last != spans.end() && last->from <= added.to; ++last) {
        added.from = std::min(added.from, last->from);
        if (last->to > added.to)
            added = {added.from, last->to, last->openEnd};
    }
    spans.insert(spans.erase(first, last), added);
}

void cutSpan(std::vector<Span>& spans, int from, int to)
{
    std::vector<Span> left;
    for (const auto& span : spans) {
        if (span.from < from)
            left.push_back(span.to <= from ? span : Span{span.from, from});
        if (span.to > to)
            left.push_back({std::max(span.from, to), span.to, span.openEnd});
    }
    spans = std::move(left);
}

} // namespace tiffin::hours
