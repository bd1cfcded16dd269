#include "ui/fleet/courier_forms.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "protocol/roster.h"
#include "protocol/shifts.h"
#include "ui/manage/courier_fields.h"
#include "ui/manage/fields.h"
#include "ui/widgets/date_field.h"

#include <QComboBox>
#include <QDateEdit>
#include <QLineEdit>
#include <QSpinBox>

namespace tiffin::ui {

namespace {

constexpr int dateFieldWidth = 170;

QDateTime cityTimeOf(const Client& client)
{
    return localTime(client.view().city(), client.now());
}

template <class Field>
Field* asDateField(Field* field, const char* name, const QString& format)
{
    field->setObjectName(name);
    setPattern(field, format);
    field->setWrapping(true);
    field->setFixedWidth(dateFieldWidth);
    return field;
}

} // namespace

BreakDialog::BreakDialog(Client& client, const Courier& courier, QWidget* parent)
    : FormDialog(tr("A break for %1").arg(courier.name),
                 courier.breakUntil ? tr("Change break") : tr("Start break"), parent)
{
    using std::chrono::minutes;
    addParagraph(
        tr("They are offered nothing new until it ends. Stops that they have accepted stay theirs."));
    auto* length = form().addRow(
        tr("From now, for"),
        makeNumberField("length", 1, static_cast<int>(minutes(StartBreak::longest).count()), tr("min")));
    length->setValue(static_cast<int>(std::chrono::floor<minutes>(StartBreak().length).count()));
    length->selectAll();
    connect(this, &FormDialog::submitted, this, [this, &client, length, id = courier.id] {
        send(client, Actor::dispatcher(), StartBreak{id, minutes(length->value())});
    });
}

PlanDialog::PlanDialog(Client& client, CourierId courier, QWidget* parent)
    : FormDialog(tr("Plan a shift"), tr("Plan shift"), parent),
      m_client(client),
      m_courier(form().addRow(tr("Courier"), makeCourierChoice(client.view(), courier))),
      m_day(form().addRow(tr("Day"), asDateField(new QDateEdit, "day", datePattern(DateForm::Date)))),
      m_from(form().addRow(tr("From"), asDateField(new QTimeEdit, "from", clockPattern()))),
      m_until(form().addRow(tr("Until"), asDateField(new QTimeEdit, "until", clockPattern()),
                            tr("An earlier time than the start is on the next day."))),
      m_weeks(form().addRow(tr("Repeat weekly for"), makeNumberField("weeks", 1, PlanShift::mostWeeks,
                                                                     tr("weeks"), tr("This day only"))))
{
    constexpr int hour = 3600;
    form().setLabelWidth(130);
    m_weeks->setFixedWidth(dateFieldWidth);
    const auto start = cityTimeOf(client).addSecs(hour);
    m_day->setDate(start.date());
    m_from->setTime({start.time().hour(), 0});
    m_until->setTime(m_from->time().addSecs(4 * hour));
    connect(this, &FormDialog::submitted, this, &PlanDialog::save);
}

void PlanDialog::save()
{
    const CourierId courier{m_courier->currentData().toLongLong()};
    const auto zone = cityTimeOf(m_client).timeZone();
    const QDateTime from(m_day->date(), m_from->time(), zone);
    const QDateTime until(m_day->date().addDays(m_until->time() < m_from->time() ? 1 : 0), m_until->time(),
                          zone);
    const auto skipped = tr("The clocks skip that time on that day.");
    form().check(static_cast<bool>(courier), m_courier, tr("Add a courier under Manage first."));
    form().check(from.isValid() && from.time() == m_from->time(), m_from, skipped);
    form().check(until.isValid() && until.time() == m_until->time(), m_until, skipped);
    if (form().hasErrors())
        return;
    send(m_client, Actor::dispatcher(),
         PlanShift{courier, Time(Millis(from.toMSecsSinceEpoch())), Time(Millis(until.toMSecsSinceEpoch())),
                   m_weeks->value()});
}

VehicleDialog::VehicleDialog(Client& client, const Courier& courier, QWidget* parent)
    : FormDialog(tr("The vehicle of %1").arg(courier.name), tr("Save"), parent)
{
    auto* kind = form().addRow(tr("Vehicle"), makeVehicleChoice(courier.vehicle),
                               tr("It sets their travel times, and the streets that they may use."));
    auto* label = form().addText("label", tr("Plate or label"), courier.vehicleLabel);
    label->setMaxLength(SetVehicle::longestLabel);
    auto* capacity = form().addRow(tr("Carries"), makeCapacityField(courier.capacity),
                                   tr("The most orders in the bag at once."));
    connect(this, &FormDialog::submitted, this, [=, this, &client, id = courier.id] {
        send(client, Actor::dispatcher(),
             SetVehicle{id, static_cast<Vehicle>(kind->currentData().toInt()), label->text(),
                        capacity->value() > 0 ? std::optional(capacity->value()) : std::nullopt});
    });
}

DedicationDialog::DedicationDialog(Client& client, RestaurantId merchant, QWidget* parent)
    : FormDialog(tr("Dedicate a courier"), tr("Dedicate"), parent)
{
    addParagraph(
        tr("They then take only this merchant's orders. Its orders go to the general fleet only when its own "
           "couriers cannot keep up."));
    auto* merchants = form().addRow(tr("Merchant"), makeRestaurantChoice(client.view(), merchant));
    auto* couriers = form().addRow(tr("Courier"), makeCourierChoice(client.view(), {}));
    connect(this, &FormDialog::submitted, this, [=, this, &client] {
        form().check(merchants->count() > 0, merchants, tr("Add a restaurant under Manage first."));
        form().check(couriers->count() > 0, couriers, tr("Add a courier under Manage first."));
        if (!form().hasErrors()) {
            send(client, Actor::dispatcher(),
                 DedicateCourier{{couriers->currentData().toLongLong()},
                                 RestaurantId{merchants->currentData().toLongLong()}});
        }
    });
}

} // namespace tiffin::ui
