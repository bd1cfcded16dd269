#include "ui/manage/settings_form.h"

#include "hours/opening_hours.h"
#include "ui/forms/money_field.h"
#include "ui/manage/fields.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>
#include <QSpinBox>

namespace tiffin::ui {

namespace {

template <class Value>
Value& settingIn(CitySettings& settings, Value CitySettings::* field)
{
    return settings.*field;
}

template <class Value>
Value& settingIn(CitySettings& settings, Value DispatchSettings::* field)
{
    return settings.dispatch.*field;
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

} // namespace

SettingsForm::SettingsForm(Currency currency) : m_currency(currency)
{
    setLabelWidth(230);
    addOrderRows();
    addOfferRows();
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

void SettingsForm::addOrderRows()
{
    addHeading(tr("Orders"));
    addMoney({"deliveryFee", tr("Delivery fee"), tr("Added to each delivery. A collection has none.")},
             &CitySettings::deliveryFee);
    addMinutes({"acceptWithin", tr("A restaurant must accept within"), tr("Or else the order is cancelled.")},
               &CitySettings::acceptWithin, {0, 240, tr("No limit")});
    addMinutes({"targetClickToDoor", tr("An order is late after"), tr("From placing to the door.")},
               &CitySettings::targetClickToDoor, {1, 600});
    addMinutes({"scheduledLead", tr("Scheduled food is ready early by"), tr("Leaves time for the ride.")},
               &CitySettings::scheduledLead, {0, 240});
    addHolidays();
    addSwitch({"proofOfDelivery", tr("Ask for proof of delivery"),
               tr("The courier's page asks for the customer's PIN, or else a photo.")},
              &CitySettings::proofOfDelivery);
}

void SettingsForm::addOfferRows()
{
    addHeading(tr("Offers to couriers"));
    addSwitch({"offers", tr("Couriers may accept or decline each trip"),
               tr("Turn this off for employees, and trips are assigned outright.")},
              &CitySettings::offers);
    addNumber({"offerLifetime", tr("An offer lasts")}, &CitySettings::offerLifetime, {1, 900}, tr("s"), 1);
    addNumber({"offersBeforePool", tr("Failed offers before the open pool"),
               tr("Any courier nearby may then take the order.")},
              &CitySettings::offersBeforePool, {1, 20}, {}, 1);
    addNumber({"poolRadius", tr("The open pool reaches")}, &CitySettings::poolRadius, {0, 100'000}, tr("m"),
              1);
    addMinutes({"escalateEvery", tr("Escalate a waiting order every"),
                tr("First a wider search, then a longer batch, then an alert and the bonus.")},
               &CitySettings::escalateEvery, {1, 120});
    addMoney({"escalationBonus", tr("Bonus on an escalated offer")}, &CitySettings::escalationBonus);
}

void SettingsForm::addBatchRows()
{
    addHeading(tr("Batches"));
    addSwitch({"batching", tr("Let a courier carry several orders on one trip")},
              &DispatchSettings::batching);
    addMinutes({"batchDelay", tr("A batch may delay a meal by"), tr("Compared with going alone.")},
               &DispatchSettings::batchDelay, {0, 120});
    addMinutes({"escalatedBatchDelay", tr("And an escalated one by")}, &DispatchSettings::escalatedBatchDelay,
               {0, 120});
    addMinutes({"detourCap", tr("Longest detour"), tr("Extra riding between a meal's pickup and its door.")},
               &DispatchSettings::detourCap, {0, 120, tr("No limit")});
    addNumber({"batchReach", tr("Restaurants may be apart by"), tr("Zero keeps a trip to one restaurant.")},
              &DispatchSettings::batchReach, {0, 20'000}, tr("m"), 1);
}

void SettingsForm::addPlannerRows()
{
    addHeading(tr("Planner"));
    addPolicy();
    addNumber({"tick", tr("Plan every")}, &DispatchSettings::tick, {1, 600}, tr("s"), 1);
    addNumber({"candidates", tr("Couriers weighed for an order")}, &DispatchSettings::candidates, {1, 500},
              {}, 1);
    addNumber({"radius", tr("Look for couriers within"), tr("Or farther, when too few are that near.")},
              &DispatchSettings::radius, {0, 100'000, tr("No limit")}, tr("m"), 1);
    addMinutes({"silentAfter", tr("A phone is silent after"), tr("Its courier then gets no new trips.")},
               &DispatchSettings::silentAfter, {0, 120, tr("Never")});
    addNumber({"pickupService", tr("A pickup takes")}, &DispatchSettings::pickupService, {0, 3600}, tr("s"),
              1);
    addNumber({"dropoffService", tr("A drop-off takes")}, &DispatchSettings::dropoffService, {0, 3600},
              tr("s"), 1);
    addNumber({"readyBuffer", tr("Margin on a ready time"), tr("So that couriers seldom wait for food.")},
              &CitySettings::readyBuffer, {0, 3600}, tr("s"), 1);
    addSwitch({"trustReadyTimes", tr("Take restaurants' ready times as given"),
               tr("Otherwise they are predicted from each kitchen's past.")},
              &CitySettings::trustReadyTimes);
    addSwitch({"divertCouriers", tr("A courier under way may be sent somewhere else first")},
              &DispatchSettings::divertCouriers);
    addSwitch({"suggestWaiting", tr("Tell idle couriers where to wait")}, &DispatchSettings::suggestWaiting);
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

void SettingsForm::addMoney(const Caption& caption, Money CitySettings::* field)
{
    auto* line = addRow(caption.label, new MoneyField(m_currency), caption.hint);
    line->setObjectName(caption.name);
    connect(line, &QLineEdit::textChanged, this, &SettingsForm::edited);
    m_bindings.push_back({[=](const CitySettings& settings) { line->setAmount(settings.*field); },
                          [line] { return line->text(); },
                          [this, line, field](CitySettings& settings) {
                              if (check(line->amount().has_value(), line, line->advice()))
                                  settings.*field = *line->amount();
                          }});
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

void SettingsForm::addPolicy()
{
    auto* choices = new QButtonGroup(this);
    const auto choice = [choices](Policy policy, const QString& text) {
        auto* button = new QRadioButton(text);
        button->setObjectName(QString::fromStdString(nameOf(policy)));
        choices->addButton(button, static_cast<int>(policy));
        return button;
    };
    addRow(
        tr("Method"),
        sideBySide({choice(Policy::Genetic, tr("Genetic search")), choice(Policy::Matching, tr("Matching")),
                    choice(Policy::Nearest, tr("Nearest courier"))}),
        tr("The genetic search finds the best plans. The other two are simpler and take less computing."));
    connect(choices, &QButtonGroup::idToggled, this, &SettingsForm::edited);
    m_bindings.push_back({[choices](const CitySettings& settings) {
                              choices->button(static_cast<int>(settings.dispatch.policy))->setChecked(true);
                          },
                          [choices] { return choices->checkedId(); },
                          [choices](CitySettings& settings) {
                              settings.dispatch.policy = static_cast<Policy>(choices->checkedId());
                          }});
}

} // namespace tiffin::ui
