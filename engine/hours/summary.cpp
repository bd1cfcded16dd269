#include "hours/rule.h"

#include "core/language.h"
#include "core/local_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace tiffin::hours {
namespace {

struct SummaryText {
    Q_DECLARE_TR_FUNCTIONS(Hours)
};

QString fromTo(const QString& from, const QString& to)
{
    return from == to ? from : from + u'–' + to;
}

QString writeMinute(int minute)
{
    const int shown = minute > minutesInDay ? minute - minutesInDay : minute;
    return localDigits(QString::asprintf("%02d:%02d", shown / 60, shown % 60));
}

QString writeSpans(std::span<const Span> spans)
{
    if (spans.empty())
        return SummaryText::tr("closed");
    QStringList parts;
    for (const auto& span : spans) {
        const auto both = leftToRight(writeMinute(span.from) + u'–' + writeMinute(span.to));
        if (span.openEnd && span.to == minutesInDay)
            parts << SummaryText::tr("%1 until late").arg(writeMinute(span.from));
        else if (span.openEnd)
            parts << SummaryText::tr("%1 or later").arg(both);
        else
            parts << (span == Span{0, minutesInDay} ? SummaryText::tr("all day") : both);
    }
    return localList(parts);
}

QString dayName(int day)
{
    return spokenLocale().standaloneDayName(day, QLocale::ShortFormat);
}

QString writeWeekdays(Weekdays days)
{
    if (days == wholeWeek)
        return SummaryText::tr("Every day");
    QStringList runs;
    for (int day = 1; day <= 7; ++day) {
        if ((days & bitOf(day)) == 0)
            continue;
        const int first = day;
        while ((days & bitOf(day + 1)) != 0)
            ++day;
        runs << fromTo(dayName(first), dayName(day));
    }
    return localList(runs);
}

QString writeNth(NthWeekday which)
{
    const std::array forms{SummaryText::tr("1st %1"), SummaryText::tr("2nd %1"), SummaryText::tr("3rd %1"),
                           SummaryText::tr("4th %1"), SummaryText::tr("5th %1")};
    if (which.nth == -1)
        return SummaryText::tr("last %1").arg(dayName(which.weekday));
    const auto counted = forms[std::abs(which.nth) - 1].arg(dayName(which.weekday));
    return which.nth > 0 ? counted : SummaryText::tr("%1 from the end").arg(counted);
}

QString shifted(const QString& day, int offset)
{
    if (offset == 0)
        return day;
    return (offset > 0 ? SummaryText::tr("%n day(s) after %1", nullptr, offset)
                       : SummaryText::tr("%n day(s) before %1", nullptr, -offset))
        .arg(day);
}

QString writeMark(const DateMark& mark)
{
    QStringList parts;
    if (mark.easter)
        parts << SummaryText::tr("Easter");
    if (mark.day != 0)
        parts << localNumber(mark.day);
    if (mark.weekday.nth != 0)
        parts << writeNth(mark.weekday);
    if (mark.month != 0)
        parts << spokenLocale().monthName(mark.month, QLocale::ShortFormat);
    if (mark.year != 0)
        parts << localNumber(mark.year);
    return shifted(parts.join(u' '), mark.offset);
}

/// Without the weekdays that the ordinary week already shows.
QString writeDays(const Days& days)
{
    QStringList dates;
    for (const auto& range : days.dates)
        dates << (range.to.year == lastYear ? SummaryText::tr("from %1").arg(writeMark(range.from))
                                            : fromTo(writeMark(range.from), writeMark(range.to)));
    QStringList weeks;
    for (const auto& range : days.weeks) {
        const auto numbers = fromTo(localNumber(range.from), localNumber(range.to));
        weeks << (range.step == 1
                      ? SummaryText::tr("week %1").arg(numbers)
                      : SummaryText::tr("one week in %1 of weeks %2").arg(localNumber(range.step), numbers));
    }
    QStringList weekdays;
    if (days.weekdays != 0 && days.everyWeek() == 0 &&
        (days.weekdays != wholeWeek || days.holidaysOnWeekdays))
        weekdays << writeWeekdays(days.weekdays);
    for (const auto which : days.nthWeekdays)
        weekdays << writeNth(which);
    QStringList holidays;
    for (const int offset : days.holidays)
        holidays << shifted(SummaryText::tr("holidays"), offset);

    auto text = days.holidaysOnWeekdays
                    ? SummaryText::tr("%1 on %2").arg(localList(holidays), localList(weekdays))
                    : localList(weekdays + holidays);
    for (const auto& period : {localList(weeks), localList(dates)}) {
        if (!period.isEmpty())
            text =
                text.isEmpty() ? period : SummaryText::tr("%1 in %2", "days, and a period").arg(text, period);
    }
    return text.left(1).toUpper() + text.mid(1);
}

std::vector<SummaryLine> ordinaryWeek(std::span<const Rule> rules)
{
    std::vector<std::pair<Weekdays, QString>> groups;
    for (int day = 1; day <= 7; ++day) {
        std::vector<Span> spans;
        for (const auto& rule : rules) {
            if ((rule.days.everyWeek() & bitOf(day)) != 0)
                rule.applyTo(spans);
        }
        if (const auto times = writeSpans(spans); groups.empty() || groups.back().second != times)
            groups.emplace_back(0, times);
        groups.back().first |= bitOf(day);
    }
    std::vector<SummaryLine> lines;
    lines.reserve(groups.size());
    for (const auto& [days, times] : groups)
        lines.push_back({writeWeekdays(days), times});
    return lines;
}

QString writeException(const Rule& rule, std::span<const Rule> later)
{
    const Span allDay{0, minutesInDay};
    auto times = writeSpans(rule.spans.empty() && !rule.off ? std::span(&allDay, 1) : std::span(rule.spans));
    if (rule.off && !rule.spans.empty())
        times = SummaryText::tr("closed %1").arg(times);
    else if (!rule.off && rule.additional)
        times = SummaryText::tr("also %1").arg(times);

    Weekdays overridden = 0;
    for (const auto& other : later) {
        if (other.off ? other.spans.empty() && !rule.off : !other.additional)
            overridden |= other.days.everyWeek();
    }
    if (rule.days.weekdays != 0 && rule.days.everyWeek() == 0 && rule.days.holidays.empty())
        overridden &= rule.days.weekdays;
    return overridden == 0 ? times
                           : SummaryText::tr("%1, but as above on %2").arg(times, writeWeekdays(overridden));
}

} // namespace

std::vector<SummaryLine> OpeningHours::summary() const
{
    if (!m_rules)
        return {{writeWeekdays(wholeWeek), SummaryText::tr("all day")}};
    const std::span rules(*m_rules);
    auto lines = ordinaryWeek(rules);
    const bool seasonal =
        std::ranges::none_of(rules, [](const Rule& rule) { return rule.days.everyWeek() != 0; });
    if (seasonal)
        lines.clear();
    for (std::size_t index = 0; index < rules.size(); ++index) {
        if (const auto days = writeDays(rules[index].days); !days.isEmpty())
            lines.push_back({days, writeException(rules[index], rules.subspan(index + 1))});
    }
    if (seasonal)
        lines.push_back({SummaryText::tr("Other days"), writeSpans({})});
    for (const auto& rule : rules) {
        const SummaryLine note{SummaryText::tr("Note"), rule.comment};
        if (!rule.comment.isEmpty() && std::ranges::count(lines, note) == 0)
            lines.push_back(note);
    }
    return lines;
}

} // namespace tiffin::hours
