#include "ui/insights/period.h"

#include "core/local_text.h"

namespace tiffin::ui {

QString titleOf(ReportPeriod period)
{
    switch (period) {
    case ReportPeriod::Today:
        return DaySpan::tr("Today");
    case ReportPeriod::Yesterday:
        return DaySpan::tr("Yesterday");
    case ReportPeriod::ThisWeek:
        return DaySpan::tr("This week");
    case ReportPeriod::LastSevenDays:
        return DaySpan::tr("Last 7 days");
    case ReportPeriod::LastThirtyDays:
        return DaySpan::tr("Last 30 days");
    case ReportPeriod::ThisMonth:
        return DaySpan::tr("This month");
    case ReportPeriod::LastMonth:
        return DaySpan::tr("Last month");
    case ReportPeriod::ChosenDays:
        break;
    }
    return DaySpan::tr("Chosen days");
}

DaySpan DaySpan::of(ReportPeriod period, QDate today)
{
    const auto startOfMonth = today.addDays(1 - today.day());
    switch (period) {
    case ReportPeriod::Yesterday:
        return {today.addDays(-1), today.addDays(-1)};
    case ReportPeriod::ThisWeek:
        return {startOfLocalWeek(today), today};
    case ReportPeriod::LastSevenDays:
        return {today.addDays(-6), today};
    case ReportPeriod::LastThirtyDays:
        return {today.addDays(-29), today};
    case ReportPeriod::ThisMonth:
        return {startOfMonth, today};
    case ReportPeriod::LastMonth:
        return {startOfMonth.addMonths(-1), startOfMonth.addDays(-1)};
    default:
        return {today, today};
    }
}

DaySpan DaySpan::before() const
{
    constexpr qint64 week = 7;
    if (days() > week && first.day() == 1 && days() <= first.daysInMonth())
        return {first.addMonths(-1), days() == first.daysInMonth() ? first.addDays(-1) : last.addMonths(-1)};
    const auto back = std::max(days(), week);
    return {first.addDays(-back), last.addDays(-back)};
}

QString DaySpan::text() const
{
    if (first == last)
        return localDate(first, DateForm::NamedDate);
    return tr("%1 – %2", "the first and the last day")
        .arg(localDate(first, first.year() == last.year() ? DateForm::Day : DateForm::Date),
             localDate(last, DateForm::Date));
}

} // namespace tiffin::ui
