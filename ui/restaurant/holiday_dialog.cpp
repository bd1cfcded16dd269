#include "ui/restaurant/holiday_dialog.h"

#include "ui/manage/fields.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QLineEdit>

namespace tiffin::ui {

HolidayDialog::HolidayDialog(const QString& title, const Holiday& holiday, QWidget* parent)
    : FormDialog(title, tr("Save"), parent),
      m_name(form().addText("name", tr("Name"), holiday.name)),
      m_first(form().addRow(tr("First day"),
                            makeDateField("firstDay", QDate::fromString(holiday.firstDay, Qt::ISODate)))),
      m_last(form().addRow(tr("Last day"),
                           makeDateField("lastDay", QDate::fromString(holiday.lastDay, Qt::ISODate)))),
      m_yearly(form().addRow({}, new QCheckBox(tr("Every year on these dates")))),
      m_times(form().addText("times", tr("Open"), holiday.times,
                             tr("Such as 12:00-16:00. Leave it blank to stay closed.")))
{
    setObjectName("holidayDialog");
    m_yearly->setObjectName("yearly");
    m_yearly->setChecked(holiday.yearly);
    m_times->setPlaceholderText(tr("Closed all day"));
    connect(m_first, &QDateEdit::dateChanged, this, [this, before = m_first->date()](QDate first) mutable {
        m_last->setDate(m_last->date().addDays(std::exchange(before, first).daysTo(first)));
    });
}

Holiday HolidayDialog::holiday() const
{
    return {m_name->text().trimmed(), m_first->date().toString(Qt::ISODate),
            m_last->date().toString(Qt::ISODate), m_yearly->isChecked(), m_times->text().trimmed()};
}

} // namespace tiffin::ui
