#include "hours/calendar.h"

#include "hours/opening_hours.h"

#include <QCoreApplication>

namespace tiffin::hours {
namespace {

struct CalendarText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

constexpr qint64 julianDayOf1970 = 2440588;
/// Holidays of every year are kept under this one, which has a 29 February.
constexpr int everyYear = 1004;

QDate readHoliday(const QString& entry)
{
    const auto text = entry.trimmed();
    return readDate(text.size() == 5 ? QString::number(everyYear) + u'-' + text : text);
}

} // namespace

WallTime Calendar::Stretch::wallTime(Time time) const
{
    const auto midnight = std::chrono::floor<std::chrono::days>(time + offset);
    return {QDate::fromJulianDay(julianDayOf1970 + midnight.time_since_epoch().count()),
            static_cast<int>((time + offset - midnight) / 1min)};
}

Time Calendar::Stretch::instant(QDate day, int minute) const
{
    return Time(std::chrono::days(day.toJulianDay() - julianDayOf1970)) + minute * 1min - offset;
}

Calendar::Calendar(const City& city) : m_zone(city.timeZone.toUtf8())
{
    m_holidays.reserve(city.settings.holidays.size());
    for (const auto& entry : city.settings.holidays)
        m_holidays.push_back(readHoliday(entry));
    std::ranges::sort(m_holidays, std::less());
}

bool Calendar::isHoliday(QDate day) const
{
    return std::ranges::binary_search(m_holidays, day, std::less()) ||
           std::ranges::binary_search(m_holidays, QDate(everyYear, day.month(), day.day()), std::less());
}

Calendar::Stretch Calendar::stretchAt(Time time) const
{
    if (time < m_last.from || time >= m_last.until) {
        const auto moment = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count(), QTimeZone::utc());
        const auto change = m_zone.nextTransition(moment).atUtc;
        m_last = {time, change.isValid() ? Time(Millis(change.toMSecsSinceEpoch())) : Time::max(),
                  Seconds(m_zone.offsetFromUtc(moment))};
    }
    return m_last;
}

QDate readDate(const QString& text)
{
    return text.size() == 10 ? QDate::fromString(text, Qt::ISODate) : QDate();
}

// Gauss's rule, with Lichtenberg's correction.
QDate easterOf(int year)
{
    const int century = year / 100;
    const int leapsSkipped = (3 * century + 3) / 4;
    const int cycle = year % 19;
    const int moon = (19 * cycle + 15 + leapsSkipped - (8 * century + 13) / 25) % 30;
    const auto fullMoon = QDate(year, 3, 21).addDays(moon - (moon + cycle / 11) / 29);
    return fullMoon.addDays(7 - fullMoon.dayOfWeek() % 7);
}

Result<> checkHoliday(const QString& entry)
{
    if (readHoliday(entry).isValid())
        return {};
    return Error{ErrorCode::Invalid,
                 CalendarText::tr("“%1” is not a holiday. Write 2026-04-03, or 12-25 for every year.")
                     .arg(entry.left(40))};
}

} // namespace tiffin::hours
