#include "ui/manage/fields.h"

#include "core/local_text.h"
#include "ui/widgets/date_field.h"

#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QWheelEvent>

namespace tiffin::ui {

namespace {

/// Scrolling down a form must not change the numbers that pass under the pointer.
class NumberField : public QSpinBox {
protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (hasFocus())
            QSpinBox::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace

QSpinBox* makeNumberField(const char* name, int least, int most, const QString& unit,
                          const QString& leastMeans)
{
    auto* field = new NumberField;
    field->setObjectName(name);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setRange(least, most);
    field->setSuffix(unit.isEmpty() ? unit : u' ' + unit);
    field->setSpecialValueText(leastMeans);
    field->setFixedWidth(130);
    return field;
}

QDateEdit* makeDateField(const char* name, QDate date)
{
    auto* field = new QDateEdit(date);
    field->setObjectName(name);
    setPattern(field, datePattern(DateForm::Date));
    field->setCalendarPopup(true);
    field->setFixedWidth(130);
    return field;
}

QComboBox* makeSuggestingField(const char* name, QStringList known, const QString& text)
{
    known.removeAll(QString());
    known.removeDuplicates();
    known.sort(Qt::CaseInsensitive);
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItems(known);
    field->setCurrentIndex(static_cast<int>(known.indexOf(text)));
    field->setEditText(text);
    return field;
}

std::vector<QString> splitList(const QString& typed)
{
    static const QRegularExpression separators("[,;،、]");
    std::vector<QString> parts;
    for (const auto& part : typed.split(separators)) {
        if (auto word = part.simplified(); !word.isEmpty() && std::ranges::find(parts, word) == parts.end())
            parts.push_back(std::move(word));
    }
    return parts;
}

QString joinList(const std::vector<QString>& parts)
{
    return QStringList(parts.begin(), parts.end()).join(", ");
}

} // namespace tiffin::ui
