#include "ui/zones/end_field.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "protocol/zones.h"
#include "ui/dispatch/desk.h"
#include "ui/forms/form.h"
#include "ui/ordering/typed_time.h"
#include "ui/widgets/wording.h"

#include <QRegularExpression>

namespace tiffin::ui {

EndField::EndField(const Desk& desk, Form& form) : QLineEdit(tr("%1 min").arg(60)), m_desk(desk), m_form(form)
{
    setObjectName("until");
    setMaxLength(40);
    form.addRow(tr("Ends"), this);
    explain();
    connect(this, &QLineEdit::textChanged, this, [this] {
        m_given.reset();
        explain();
    });
}

void EndField::setEnd(Time end)
{
    setText(m_desk.hours().writeTime(end, m_desk.now()));
    m_given = end;
    explain();
}

std::optional<Time> EndField::end() const
{
    static const QRegularExpression span(R"(^\+?(\d{1,3}) ?([^\d\s:.]*)$)");
    if (m_given)
        return m_given;
    if (const auto found = span.match(plainDigits(text()).simplified().toLower()); found.hasMatch()) {
        const std::array<std::pair<QString, Seconds>, 6> units{
            {{tr("minutes"), 1min},
             {tr("mins"), 1min},
             {tr("hours"), 1h},
             {tr("days"), 24h},
             {tr("hours", "another form that may be typed"), 1h},
             {tr("days", "another form that may be typed"), 24h}}};
        for (const auto& [word, length] : units) {
            if (word.startsWith(found.captured(2)))
                return m_desk.now() + length * found.captured(1).toInt();
        }
    }
    const auto times = readTypedTime(text(), m_desk.now(), timeZoneOf(m_desk.view().city()));
    return times.empty() ? std::nullopt : std::optional(times.front());
}

void EndField::explain()
{
    const auto time = end();
    const auto now = m_desk.now();
    m_form.setHint(
        this,
        time ? tr("At %1, in %2.").arg(m_desk.hours().writeTime(*time, now), Wording::duration(*time - now))
             : tr("Such as 45 min, 2 h or 21:30."));
}

std::optional<Time> EndField::checkedEnd()
{
    const auto time = end();
    const bool good =
        m_form.check(time.has_value(), this, tr("Type a span or a time, such as 45 min, 2 h or 21:30.")) &&
        m_form.check(*time > m_desk.now() && *time <= m_desk.now() + SetCondition::longest, this,
                     tr("It must end in the next 30 days."));
    return good ? time : std::nullopt;
}

void EndField::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    selectAll();
}

} // namespace tiffin::ui
