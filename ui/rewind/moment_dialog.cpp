#include "ui/rewind/moment_dialog.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/widgets/date_field.h"

#include <QDateEdit>

namespace tiffin::ui {

MomentDialog::MomentDialog(const Client& present, Time proposed, QWidget* parent)
    : FormDialog(tr("Rewind to a date and time"), tr("Rewind"), parent)
{
    const auto start = localTime(present.view().city(), proposed);
    auto* day = form().addRow(tr("Day"), makeDayField(start.date()));
    auto* time = form().addRow(tr("Time"), new QTimeEdit(start.time()), tr("On the city's clocks."));
    time->setObjectName("time");
    setPattern(time, clockPattern(true));
    time->setMaximumWidth(day->maximumWidth());
    time->setFocus();
    connect(this, &FormDialog::submitted, this, [this, day, time, &present] {
        const auto typed = time->time().addMSecs(-time->time().msec());
        const QDateTime local(day->date(), typed, timeZoneOf(present.view().city()));
        if (form().check(local.isValid(), time, tr("The clocks skipped that time.")) &&
            form().check(instantOf(local) <= present.now(), time, tr("That is still to come."))) {
            emit chosen(instantOf(local));
            accept();
        }
    });
}

QDateEdit* makeDayField(QDate day)
{
    auto* field = new QDateEdit(day);
    field->setObjectName("day");
    field->setAccessibleName(MomentDialog::tr("Day"));
    setPattern(field, datePattern(DateForm::NamedDate));
    field->setCalendarPopup(true);
    field->setKeyboardTracking(false);
    // Qt sizes it for its first and last dates, whose names may be narrow ones.
    field->setFixedWidth(190);
    return field;
}

Time instantOf(const QDateTime& time)
{
    return Time(Millis(time.toMSecsSinceEpoch()));
}

} // namespace tiffin::ui
