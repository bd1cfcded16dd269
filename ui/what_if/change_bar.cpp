#include "ui/what_if/change_bar.h"

#include "client/what_if_comparison.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/page.h"
#include "ui/manage/fields.h"
#include "ui/manage/settings_form.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace tiffin::ui {

ChangeBar::ChangeBar(QWidget* dayField)
    : m_couriers(makeNumberField("whatIfCouriers", 0, WhatIfChange::mostCouriers)),
      m_demand(makeNumberField("whatIfDemand", 100 + WhatIfChange::leastDemand,
                               100 + WhatIfChange::mostDemand, tr("%"))),
      m_editSettings(makeFormButton("whatIfSettings", tr("Change settings…"), Icon::Sliders)),
      m_reset(makeFormButton("resetWhatIf", tr("Reset"), Icon::Undo, Variant::Quiet)),
      m_dayHint(mutedLabel()),
      m_couriersHint(mutedLabel()),
      m_demandHint(mutedLabel()),
      m_settingsHint(mutedLabel())
{
    setVariant(this, Variant::Card);
    for (auto* field : {m_couriers, m_demand})
        field->setMinimumWidth(96);
    m_demand->setValue(100);
    m_demand->setSingleStep(10);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 10, 16, 10);
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    int column = 0;
    const auto addColumn = [&](const QString& caption, QWidget* field, Label* hint) {
        const bool isButton = field == m_editSettings;
        if (!isButton)
            field->setAccessibleName(caption);
        hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(mutedLabel(caption, TextStyle::Heading), 0, column);
        grid->addWidget(field, 1, column, isButton ? Qt::AlignLeft : Qt::Alignment());
        grid->addWidget(hint, 2, column++);
    };
    addColumn(tr("Day"), dayField, m_dayHint);
    addColumn(tr("Couriers"), m_couriers, m_couriersHint);
    addColumn(tr("Demand"), m_demand, m_demandHint);
    addColumn(tr("Dispatch"), m_editSettings, m_settingsHint);
    // The numbers' columns have room for their hints where the page allows, and keep still as those change.
    for (const int numbers : {1, 2})
        grid->addItem(new QSpacerItem(m_demand->maximumWidth(), 0, QSizePolicy::Maximum), 2, numbers);
    grid->setColumnStretch(3, 1);
    grid->addWidget(m_reset, 1, 4);

    connect(m_couriers, &QSpinBox::valueChanged, this, &ChangeBar::showChange);
    connect(m_demand, &QSpinBox::valueChanged, this, &ChangeBar::showChange);
    connect(m_editSettings, &QPushButton::clicked, this, &ChangeBar::editSettings);
    connect(m_reset, &QPushButton::clicked, this, &ChangeBar::reset);
    showChange();
}

void ChangeBar::setDay(std::shared_ptr<const PastDay> day)
{
    const int more = change().couriers;
    m_day = std::move(day);
    m_couriers->setMaximum(static_cast<int>(m_day->couriers.size()) + WhatIfChange::mostCouriers);
    m_couriers->setValue(static_cast<int>(m_day->couriers.size()) + more);
    showChange();
}

WhatIfChange ChangeBar::change() const
{
    return {m_day ? m_couriers->value() - static_cast<int>(m_day->couriers.size()) : 0,
            m_demand->value() - 100, m_settings};
}

void ChangeBar::editSettings()
{
    const auto& city = m_day->city;
    auto* dialog = new FormDialog(tr("Settings for the re-run"), tr("Use these"), this);
    auto* form = new SettingsForm(city.currency, SettingsForm::Scope::Rerun);
    const auto shown = withOtherSettings(city.settings, m_settings, city.currency).value_or(city.settings);
    form->load(shown);
    dialog->addParagraph(
        tr("These are the settings as the day began. The workspace's own stay as they are."));
    dialog->form().addWide(form);
    dialog->setMinimumWidth(760);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, form, shown, real = city.settings] {
        if (const auto wanted = form->applyTo(shown)) {
            m_settings = otherSettingsOf(real, *wanted);
            showChange();
            dialog->accept();
        }
    });
    dialog->open();
}

void ChangeBar::reset()
{
    m_settings.clear();
    m_demand->setValue(100);
    m_couriers->setValue(m_day ? static_cast<int>(m_day->couriers.size()) : 0);
    showChange();
}

void ChangeBar::showChange()
{
    const auto wanted = change();
    m_reset->setEnabled(!wanted.isNone());
    m_editSettings->setEnabled(m_day != nullptr);
    m_couriers->setEnabled(m_day != nullptr);
    if (!m_day)
        return;
    const auto hint = [](Label* label, bool changed, const QString& text) {
        label->setText(changed ? text : tr("As on the day"));
        label->setTone(changed ? Tone::Accent : Tone::Neutral);
    };
    const auto [first, last] = std::ranges::minmax_element(m_day->orders, {}, &DayOrder::startAt);
    m_dayHint->setText(
        tr("Orders from %1 to %2")
            .arg(Wording::clock(first->startAt, m_day->city), Wording::clock(last->startAt, m_day->city)));
    hint(m_couriersHint, wanted.couriers != 0,
         (wanted.couriers > 0 ? tr("%1 more") : tr("%1 fewer")).arg(std::abs(wanted.couriers)));
    hint(m_demandHint, wanted.demand != 0,
         (wanted.demand > 0 ? tr("%1% more") : tr("%1% less")).arg(std::abs(wanted.demand)));
    hint(m_settingsHint, !wanted.settings.empty(), wordsFor({.settings = wanted.settings}));
}

} // namespace tiffin::ui
