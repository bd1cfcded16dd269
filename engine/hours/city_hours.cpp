#include "core/language.h"
#include "core/local_text.h"
#include "hours/opening_hours.h"
#include "hours/rule.h"

#include <QCoreApplication>

namespace tiffin::hours {
namespace {

struct CityHoursText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

constexpr auto aYear = std::chrono::days(367);
constexpr auto aWeek = std::chrono::days(7);
constexpr auto longestSchedule = std::chrono::days(90);

/// What is open between a day's midnight and the next, with what is left of the night before.
std::vector<Span> clockDay(const OpeningHours& hours, QDate day, const Calendar& calendar)
{
    auto spans = hours.spansOn(day, calendar);
    for (const auto& span : hours.spansOn(day.addDays(-1), calendar)) {
        if (span.to > minutesInDay)
            addSpan(spans, {std::max(0, span.from - minutesInDay), span.to - minutesInDay, span.openEnd});
    }
    return spans;
}

std::optional<Span> spanAt(const OpeningHours& hours, Time time, const Calendar& calendar)
{
    const auto wall = calendar.wallTime(time);
    for (const auto& span : clockDay(hours, wall.day, calendar)) {
        if (span.from <= wall.minute && wall.minute < span.to)
            return span;
    }
    return std::nullopt;
}

/// The first minute from `minute` on that is open, or that is closed; the day's end if there is none.
int firstMinute(std::span<const Span> spans, int minute, bool open)
{
    const auto span = std::ranges::upper_bound(spans, minute, {}, &Span::to);
    if (open)
        return span == spans.end() ? minutesInDay : std::max(minute, span->from);
    return span != spans.end() && span->from <= minute ? span->to : minute;
}

/// Goes by the wall clock, one day at a time, and reads it afresh wherever it is changed.
std::optional<Time> firstMoment(const OpeningHours& hours, const Calendar& calendar, Time from, Time limit,
                                bool open)
{
    for (auto time = from; time < limit;) {
        const auto stretch = calendar.stretchAt(time);
        const auto wall = stretch.wallTime(time);
        const int minute = firstMinute(clockDay(hours, wall.day, calendar), wall.minute, open);
        if (minute == wall.minute)
            return time;
        time = std::min(stretch.until, stretch.instant(wall.day, std::min(minute, minutesInDay)));
    }
    return std::nullopt;
}

} // namespace

CityHours::CityHours(const City& city) : m_calendar(std::make_shared<const Calendar>(city)) {}

const Result<OpeningHours>& CityHours::parsed(const QString& text) const
{
    auto known = m_read.constFind(text);
    if (known == m_read.cend())
        known = m_read.insert(text, OpeningHours::parse(text));
    return *known;
}

OpeningHours CityHours::inForce(const Restaurant& restaurant) const
{
    return parsed(restaurant.openingHours).value_or(OpeningHours()).withHolidays(restaurant.holidays);
}

Result<OpeningHours> CityHours::read(const Restaurant& restaurant) const
{
    return parsed(restaurant.openingHours);
}

Availability CityHours::state(const Restaurant& restaurant, Time at) const
{
    if (restaurant.gone)
        return Availability::Gone;
    if (keepsHours(restaurant) && !spanAt(inForce(restaurant), at, *m_calendar))
        return Availability::Closed;
    if (restaurant.isPaused(at))
        return Availability::Paused;
    return parsed(restaurant.openingHours) ? Availability::Open : Availability::NotUnderstood;
}

std::optional<Time> CityHours::nextOpening(const Restaurant& restaurant, Time from) const
{
    if (restaurant.gone)
        return std::nullopt;
    const auto unpaused = std::max(from, restaurant.pausedUntil.value_or(from));
    return firstMoment(inForce(restaurant), *m_calendar, unpaused, from + aYear, true);
}

std::optional<Time> CityHours::nextClosing(const Restaurant& restaurant, Time from) const
{
    if (!keepsHours(restaurant))
        return std::nullopt;
    return firstMoment(inForce(restaurant), *m_calendar, from, from + aYear, false);
}

std::vector<Time> CityHours::orderSlots(const Restaurant& restaurant, const SlotSearch& search) const
{
    const auto step = std::max<Millis>(search.step, 1min);
    const auto slotFrom = [&](Time time) {
        const auto stretch = m_calendar->stretchAt(time);
        const auto midnight = stretch.instant(stretch.wallTime(time).day, 0);
        return std::min<Time>(midnight + (time - midnight + step - 1ms) / step * step, midnight + 24h);
    };

    std::vector<Time> found;
    auto slot = slotFrom(search.now + std::max<Millis>(search.notice, 1ms));
    while (std::ssize(found) < search.count && slot <= search.now + longestSchedule) {
        const auto start = std::max<Time>(search.now, slot - search.lead);
        const auto opening = nextOpening(restaurant, start);
        if (!opening)
            break;
        if (*opening == start)
            found.push_back(slot);
        slot = slotFrom(*opening == start ? slot + 1ms : *opening + search.lead);
    }
    return found;
}

QString CityHours::describe(const Restaurant& restaurant, Time at) const
{
    const auto now = state(restaurant, at);
    if (now == Availability::Gone)
        return CityHoursText::tr("Closed for good");
    if (now == Availability::NotUnderstood)
        return CityHoursText::tr("Hours not understood");
    if (now != Availability::Open) {
        const auto opening = nextOpening(restaurant, at);
        if (!opening)
            return now == Availability::Paused ? CityHoursText::tr("Paused") : CityHoursText::tr("Closed");
        return (now == Availability::Paused ? CityHoursText::tr("Paused until %1")
                                            : CityHoursText::tr("Closed until %1"))
            .arg(writeTime(*opening, at));
    }
    if (!keepsHours(restaurant))
        return CityHoursText::tr("Open");
    const auto hours = inForce(restaurant);
    const auto closing = firstMoment(hours, *m_calendar, at, at + aWeek, false);
    if (!closing)
        return CityHoursText::tr("Open");
    if (spanAt(hours, *closing - 1ms, *m_calendar).value_or(Span()).openEnd)
        return CityHoursText::tr("Open until late");
    // Tonight's closing needs no weekday, though it is after midnight.
    return CityHoursText::tr("Open until %1").arg(writeTime(*closing, *closing - at < 20h ? *closing : at));
}

QString CityHours::writeTime(Time time, Time seenFrom) const
{
    const auto wall = m_calendar->wallTime(time);
    const auto daysOff = m_calendar->wallTime(seenFrom).day.daysTo(wall.day);
    auto clock = localClock(QTime(0, 0).addSecs(wall.minute * 60));
    if (daysOff == 0)
        return clock;
    return spokenLocale().toString(wall.day, daysOff > 0 && daysOff < 7 ? QStringLiteral("ddd")
                                                                        : datePattern(DateForm::NamedDay)) +
           u' ' + clock;
}

} // namespace tiffin::hours
