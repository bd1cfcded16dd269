#include "hours/opening_hours.h"

#include "hours/parsing.h"

namespace tiffin::hours {
namespace {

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

std::vector<Span> OpeningHours::spansOn(QDate day, const Calendar& calendar) const
{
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

} // namespace tiffin::hours
