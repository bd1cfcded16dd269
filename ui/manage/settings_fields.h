#pragma once

#include "ui/forms/money_field.h"
#include "ui/manage/fields.h"
#include "ui/manage/settings_form.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QRadioButton>
#include <QSpinBox>

/// How each kind of field on the settings form is tied to its setting.
namespace tiffin::ui {

template <class Owner, class Value>
Value& settingIn(CitySettings& settings, Value Owner::* field)
{
    return std::get<Owner&>(std::tie(settings, settings.dispatch, settings.pay, settings.alerts)).*field;
}

/// A setting as a count of its smallest unit, where none is zero.
template <class Value>
std::int64_t countOf(const Value& value)
{
    if constexpr (isA<Value, std::optional>)
        return value ? countOf(*value) : 0;
    else if constexpr (std::is_same_v<Value, Seconds>)
        return value.count();
    else if constexpr (std::is_same_v<Value, Metres>)
        return std::llround(value.value);
    else
        return value;
}

template <class Value>
Value settingOf(std::int64_t count)
{
    if constexpr (isA<Value, std::optional>)
        return count == 0 ? Value() : settingOf<typename Value::value_type>(count);
    else if constexpr (std::is_same_v<Value, Metres>)
        return Metres{static_cast<double>(count)};
    else
        return Value(count);
}

template <class Owner, class Value>
void SettingsForm::addNumber(const Caption& caption, Value Owner::* field, const Range& range,
                             const QString& unit, std::int64_t perUnit)
{
    auto* box =
        addRow(caption.label, makeNumberField(caption.name, range.least, range.most, unit, range.none),
               caption.hint);
    connect(box, &QSpinBox::valueChanged, this, &SettingsForm::edited);
    m_bindings.push_back({[=](CitySettings settings) {
                              // Rounded up, so that half a minute does not show as none.
                              const auto units = static_cast<int>(
                                  (countOf(settingIn(settings, field)) + perUnit - 1) / perUnit);
                              box->setMaximum(std::max(box->maximum(), units));
                              box->setValue(units);
                          },
                          [box] { return box->value(); },
                          [=](CitySettings& settings) {
                              settingIn(settings, field) = settingOf<Value>(box->value() * perUnit);
                          }});
}

// lupdate would take `class Value` for the class of the text.
template <typename Owner, typename Value>
void SettingsForm::addMinutes(const Caption& caption, Value Owner::* field, const Range& range)
{
    addNumber(caption, field, range, tr("min"), Seconds(1min).count());
}

template <class Owner>
void SettingsForm::addSwitch(const Caption& caption, bool Owner::* field)
{
    auto* box = addRow({}, new QCheckBox(caption.label), caption.hint);
    box->setObjectName(caption.name);
    connect(box, &QCheckBox::toggled, this, &SettingsForm::edited);
    m_bindings.push_back({[=](CitySettings settings) { box->setChecked(settingIn(settings, field)); },
                          [box] { return box->isChecked(); },
                          [=](CitySettings& settings) { settingIn(settings, field) = box->isChecked(); }});
}

template <class Owner>
void SettingsForm::addMoney(const Caption& caption, Money Owner::* field)
{
    auto* line = addRow(caption.label, new MoneyField(m_currency), caption.hint);
    line->setObjectName(caption.name);
    connect(line, &QLineEdit::textChanged, this, &SettingsForm::edited);
    m_bindings.push_back({[=](CitySettings settings) { line->setAmount(settingIn(settings, field)); },
                          [line] { return line->text(); },
                          [this, line, field](CitySettings& settings) {
                              if (check(line->amount().has_value(), line, line->advice()))
                                  settingIn(settings, field) = *line->amount();
                          }});
}

template <class Owner, class Choice>
void SettingsForm::addChoice(const Caption& caption, Choice Owner::* field,
                             const std::vector<std::pair<Choice, QString>>& choices)
{
    auto* buttons = new QButtonGroup(this);
    auto* row = new QWidget;
    row->setObjectName(caption.name);
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(14);
    for (const auto& [choice, text] : choices) {
        auto* button = new QRadioButton(text);
        button->setObjectName(QString::fromStdString(nameOf(choice)));
        buttons->addButton(button, static_cast<int>(choice));
        line->addWidget(button);
    }
    line->addStretch();
    addRow(caption.label, row, caption.hint);
    connect(buttons, &QButtonGroup::idToggled, this, &SettingsForm::edited);
    m_bindings.push_back({[=](CitySettings settings) {
                              buttons->button(static_cast<int>(settingIn(settings, field)))->setChecked(true);
                          },
                          [buttons] { return buttons->checkedId(); },
                          [=](CitySettings& settings) {
                              settingIn(settings, field) = static_cast<Choice>(buttons->checkedId());
                          }});
}

} // namespace tiffin::ui
