#include "ui/forms/hours_field.h"

#include "hours/opening_hours.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QLineEdit>

namespace tiffin::ui {

namespace {

Label* addReading(const char* name, QWidget* parent)
{
    auto* label = new Label({}, TextStyle::Small, parent);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    return label;
}

} // namespace

HoursField::HoursField(QWidget* parent)
    : QWidget(parent),
      m_edit(new QLineEdit(this)),
      m_days(addReading("hoursDays", this)),
      m_times(addReading("hoursTimes", this)),
      m_flag(addReading("hoursFlag", this))
{
    m_edit->setObjectName("openingHours");
    m_edit->setAccessibleName(tr("Opening hours"));
    m_edit->setPlaceholderText("Mo-Fr 11:00-21:00; Sa 12:00-23:00; Su off");
    m_days->setTone(Tone::Neutral);
    m_flag->setTone(Tone::Warning);
    setFocusProxy(m_edit);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    grid->addWidget(m_edit, 0, 0, 1, 2);
    grid->addWidget(m_days, 1, 0);
    grid->addWidget(m_times, 1, 1);
    grid->addWidget(m_flag, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(m_edit, &QLineEdit::textChanged, this, [this] {
        showReading();
        emit textChanged();
    });
    showReading();
}

QString HoursField::text() const
{
    return m_edit->text().trimmed();
}

void HoursField::setText(const QString& text)
{
    // A line of text cannot hold the line breaks that part the rules of an imported cell.
    m_edit->setText(QString(text).remove(u'\r').replace(u'\n', "; "));
    m_edit->setCursorPosition(0);
}

void HoursField::setCityHasHolidays(bool has)
{
    m_cityHasHolidays = has;
    showReading();
}

void HoursField::showReading()
{
    const auto hours = hours::OpeningHours::parse(text());
    QStringList days;
    QStringList times;
    QString flag;
    if (hours) {
        for (const auto& line : hours->summary()) {
            days << line.days;
            times << line.times;
        }
        if (hours->mentionsHolidays() && !m_cityHasHolidays)
            flag = tr("The city has no holidays yet. List them in its settings.");
    } else {
        flag = tr("Not understood, so orders are taken at any time. %1").arg(hours.error().message);
    }
    m_days->setText(days.join(u'\n'));
    m_days->setFixedWidth(m_days->fontMetrics().size(0, m_days->text()).width() + 2);
    m_times->setText(times.join(u'\n'));
    m_flag->setText(flag);
    m_days->setVisible(hours.has_value());
    m_times->setVisible(hours.has_value());
    m_flag->setVisible(!flag.isEmpty());
    m_edit->setAccessibleDescription(flag);
}

} // namespace tiffin::ui
