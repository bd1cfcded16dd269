#include "hours/opening_hours.h"

#include "hours/parsing.h"

#include <QCoreApplication>

namespace tiffin::hours {

/// A restaurant's holiday, read.
struct OwnDays {
    QDate first;
    QDate last;
    bool yearly = false;
    /// None is closed.
    std::optional<OpeningHours> hours;

    bool has(QDate day) const
    {
        if (!yearly)
            return first <= day && day <= last;
        const auto inYear = [](QDate date) { return std::pair(date.month(), date.day()); };
        const bool begun = inYear(first) <= inYear(day);
        const bool unended = inYear(day) <= inYear(last);
        return first.year() == last.year() ? begun && unended : begun || unended;
    }
};

namespace {

struct HolidayText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

Result<OwnDays> readOwnDays(const Holiday& holiday)
{
    OwnDays days{readDate(holiday.firstDay), readDate(holiday.lastDay), holiday.yearly};
    if (!days.first.isValid() || !days.last.isValid())
        return Error{ErrorCode::Invalid,
                     HolidayText::tr("A holiday needs its first and last day, written as 2026-12-24.")};
    if (days.last < days.first)
        return Error{ErrorCode::Invalid, HolidayText::tr("A holiday cannot end before it begins.")};
    if (days.yearly && days.last >= days.first.addYears(1))
        return Error{ErrorCode::Invalid,
                     HolidayText::tr("A holiday that returns every year must be shorter than a year.")};
    if (!holiday.times.trimmed().isEmpty()) {
        const auto hours = OpeningHours::parse(holiday.times);
        TIFFIN_TRY(hours);
        days.hours = *hours;
    }
    return days;
}

bool isBreak(const Rule& rule)
{
    return rule.off && !rule.spans.empty();
}

/// A break is by the clock, so it also cuts into the hours of the days on either side of its own.
void cutBreaks(std::vector<Span>& spans, std::span<const Rule> rules, QDate day, int shift,
               const Calendar& calendar)
{
    for (const auto& rule : rules | std::views::reverse) {
        if (!rule.days.has(day.addDays(shift), calendar))
            continue;
        if (!rule.off && !rule.additional)
            return;
        if (!rule.off)
            continue;
        for (const auto& span : rule.spans)
            cutSpan(spans, span.from + shift * minutesInDay, span.to + shift * minutesInDay);
    }
}

} // namespace

Result<OpeningHours> OpeningHours::parse(const QString& text)
{
    OpeningHours hours;
    if (QStringView(text).trimmed().isEmpty())
        return hours;
    auto rules = readRules(text);
    TIFFIN_TRY(rules);
    hours.m_rules = std::make_shared<const std::vector<Rule>>(std::move(*rules));
    return hours;
}

OpeningHours OpeningHours::withHolidays(const std::vector<Holiday>& holidays) const
{
    auto hours = *this;
    std::vector<OwnDays> read;
    for (const auto& holiday : holidays | std::views::reverse) {
        if (auto days = readOwnDays(holiday))
            read.push_back(std::move(*days));
    }
    if (!read.empty())
        hours.m_ownDays = std::make_shared<const std::vector<OwnDays>>(std::move(read));
    return hours;
}

std::vector<Span> OpeningHours::spansOn(QDate day, const Calendar& calendar) const
{
    if (m_ownDays) {
        const auto own = std::ranges::find_if(*m_ownDays, [&](const OwnDays& days) { return days.has(day); });
        if (own != m_ownDays->end())
            return own->hours ? own->hours->spansOn(day, calendar) : std::vector<Span>();
    }
    if (!m_rules)
        return {{0, minutesInDay}};
    std::vector<Span> spans;
    for (const auto& rule : *m_rules) {
        if (rule.days.has(day, calendar))
            rule.applyTo(spans);
    }
    if (std::ranges::any_of(*m_rules, isBreak)) {
        cutBreaks(spans, *m_rules, day, -1, calendar);
        cutBreaks(spans, *m_rules, day, 1, calendar);
    }
    return spans;
}

bool OpeningHours::mentionsHolidays() const
{
    return m_rules &&
           std::ranges::any_of(*m_rules, [](const Rule& rule) { return !rule.days.holidays.empty(); });
}

bool OpeningHours::isWeekly() const
{
    return !m_rules || std::ranges::all_of(*m_rules, [](const Rule& rule) {
        return rule.days == Days{.weekdays = rule.days.weekdays} && rule.comment.isEmpty();
    });
}

Result<> checkHoliday(const Holiday& holiday)
{
    TIFFIN_TRY(readOwnDays(holiday));
    return {};
}

} // namespace tiffin::hours
