#include "ui/restaurant/week_field.h"

#include "core/local_text.h"
#include "hours/calendar.h"
#include "hours/opening_hours.h"
#include "ui/forms/hours_field.h"

#include <QLineEdit>
#include <QScopedValueRollback>

namespace tiffin::ui {

namespace {

QString spelledSpans(const std::vector<hours::Span>& spans)
{
    const auto clock = [](int minute) {
        return minute == hours::minutesInDay ? "24:00" : QTime(0, 0).addSecs(minute * 60).toString(u"HH:mm");
    };
    QStringList parts;
    for (const auto& span : spans)
        parts << clock(span.from) + u'-' + clock(span.to) + (span.openEnd ? "+" : "");
    return parts.join(", ");
}

} // namespace

WeekField::WeekField(const City& city) : m_city(city), m_hours(new HoursField)
{
    setLabelWidth(90);
    for (int day = 0; day < std::ssize(m_days); ++day) {
        m_days.at(day) =
            addText(("day" + QByteArray::number(day + 1)).constData(), QLocale().dayName(day + 1));
        connect(m_days.at(day), &QLineEdit::textEdited, this, &WeekField::writeText);
    }
    setHint(m_days.back(), tr("Such as 11:00-14:00, 18:00-01:00. A blank day is closed."));
    m_hours->setCityHasHolidays(!city.settings.holidays.empty());
    addRow(tr("As text"), m_hours);
    connect(m_hours, &HoursField::textChanged, this, &WeekField::readText);
    readText();
}

void WeekField::readText()
{
    const bool always = m_hours->text().isEmpty();
    const auto hours = hours::OpeningHours::parse(m_hours->text());
    const bool weekly = m_writing || (hours && hours->isWeekly());
    const hours::Calendar calendar(m_city);
    const QDate aMonday(2024, 1, 1);
    for (int day = 0; auto* field : m_days) {
        field->setEnabled(weekly);
        field->setPlaceholderText(weekly ? (always ? tr("Open all day") : tr("Closed"))
                                         : tr("See the text below"));
        if (!m_writing)
            field->setText(weekly && !always ? spelledSpans(hours->spansOn(aMonday.addDays(day), calendar))
                                             : QString());
        ++day;
    }
}

void WeekField::writeText()
{
    constexpr std::array names{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    const auto timesOn = [this](std::size_t day) { return plainDigits(m_days.at(day)->text()).trimmed(); };
    QStringList rules;
    for (std::size_t first = 0, last = 0; first < names.size(); first = ++last) {
        while (last + 1 < names.size() && timesOn(last + 1) == timesOn(first))
            ++last;
        if (!timesOn(first).isEmpty())
            rules << names.at(first) + (last > first ? QString("-") + names.at(last) : QString()) + u' ' +
                         timesOn(first);
    }
    const QScopedValueRollback writing(m_writing, true);
    m_hours->setText(rules.join("; "));
}

} // namespace tiffin::ui
