#include "hours/business_day.h"

#include "hours/calendar.h"

#include <QCoreApplication>

namespace tiffin::hours {
namespace {

struct BusinessDayText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

/// The first moment at which the wall clock shows that minute of the day or a later one.
Time firstShowing(const Calendar& calendar, QDate day, int minute)
{
    auto stretch = calendar.stretchAt(Calendar::Stretch().instant(day, minute) - 24h);
    while (stretch.instant(day, minute) >= stretch.until)
        stretch = calendar.stretchAt(stretch.until);
    return std::max(stretch.from, stretch.instant(day, minute));
}

BusinessDay dayIn(const Calendar& calendar, QDate date, const Restaurant& restaurant)
{
    const auto minute = static_cast<int>(restaurant.dayStartsAt / 1min);
    return {date, firstShowing(calendar, date, minute), firstShowing(calendar, date.addDays(1), minute)};
}

} // namespace

BusinessDay businessDayOn(QDate date, const Restaurant& restaurant, const City& city)
{
    return dayIn(Calendar(city), date, restaurant);
}

BusinessDay businessDayAt(Time time, const Restaurant& restaurant, const City& city)
{
    const Calendar calendar(city);
    const auto day = dayIn(calendar, calendar.wallTime(time).day, restaurant);
    if (time >= day.from && time < day.until)
        return day;
    return dayIn(calendar, day.date.addDays(time < day.from ? -1 : 1), restaurant);
}

Result<BusinessDay> readBusinessDay(const QString& text, Time now, const Restaurant& restaurant,
                                    const City& city)
{
    if (text.isEmpty())
        return businessDayAt(now, restaurant, city);
    const auto date = readDate(text);
    if (!date.isValid())
        return Error{ErrorCode::Invalid,
                     BusinessDayText::tr("The field day must be a date, such as 2026-12-24.")};
    return businessDayOn(date, restaurant, city);
}

} // namespace tiffin::hours
