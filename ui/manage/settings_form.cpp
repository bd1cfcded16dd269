#include "ui/manage/settings_form.h"

#include "hours/opening_hours.h"
#include "ui/manage/fields.h"

#include <QLineEdit>

namespace tiffin::ui {

SettingsForm::SettingsForm(Currency currency, Scope scope) : m_currency(currency)
{
    setLabelWidth(230);
    if (scope == Scope::Rerun) {
        addBatchRows();
        addPlannerRows();
        addOfferRows();
        addPayRows();
        setRowVisible(findChild<QWidget*>("dispatchMode"), false);
        return;
    }
    addOrderRows();
    addOfferRows();
    addPayRows();
    addAlertRows();
    addBookingRows();
    addHistoryRows();
    addBatchRows();
    addPlannerRows();
}

void SettingsForm::load(const CitySettings& settings)
{
    clearErrors();
    const QSignalBlocker quiet(this);
    for (auto& binding : m_bindings) {
        binding.load(settings);
        binding.loaded = binding.shown();
    }
}

bool SettingsForm::isEdited() const
{
    return std::ranges::any_of(m_bindings,
                               [](const Binding& binding) { return binding.shown() != binding.loaded; });
}

std::optional<CitySettings> SettingsForm::applyTo(CitySettings settings)
{
    clearErrors();
    for (const auto& binding : m_bindings) {
        if (binding.shown() != binding.loaded)
            binding.store(settings);
    }
    return hasErrors() ? std::nullopt : std::optional(std::move(settings));
}

void SettingsForm::addHolidays()
{
    auto* line =
        addRow(tr("Public holidays"), new QLineEdit,
               tr("The days that opening hours call PH, separated by commas: 12-25 for every year, or "
                  "2027-03-26 for one."));
    line->setObjectName("holidays");
    connect(line, &QLineEdit::textChanged, this, &SettingsForm::edited);
    m_bindings.push_back(
        {[line](const CitySettings& settings) { line->setText(joinList(settings.holidays)); },
         [line] { return line->text(); },
         [this, line](CitySettings& settings) {
             settings.holidays = splitList(line->text());
             for (const auto& day : settings.holidays) {
                 if (const auto valid = hours::checkHoliday(day); !valid)
                     check(false, line, valid.error().message);
             }
         }});
}

} // namespace tiffin::ui
