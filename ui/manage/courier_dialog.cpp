#include "ui/manage/courier_dialog.h"

#include "core/search_key.h"
#include "ui/manage/fields.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tiffin::ui {

CourierDialog::CourierDialog(Client& client, Courier courier, QWidget* parent)
    : FormDialog(courier.id ? tr("Edit %1").arg(courier.name) : tr("Add a courier"),
                 courier.id ? tr("Save") : tr("Add courier"), parent),
      m_client(client),
      m_before(std::move(courier)),
      m_name(form().addText("name", tr("Name"), m_before.name)),
      m_phone(form().addText("phone", tr("Phone"), m_before.phone)),
      m_vehicle(form().addRow(tr("Vehicle"), new QComboBox)),
      m_capacity(form().addRow(
          tr("Carries"),
          makeNumberField("capacity", 0, std::max(99, m_before.capacity.value_or(0)), {}, tr("No limit")),
          tr("The most orders in the bag at once."))),
      m_employer(form().addRow(tr("Works for"), new QComboBox,
                               tr("A restaurant's own courier takes only its orders.")))
{
    setObjectName("courierDialog");
    m_vehicle->setObjectName("vehicle");
    m_vehicle->setFixedWidth(m_capacity->minimumWidth());
    for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car})
        m_vehicle->addItem(themedIcon(iconOf(vehicle)), Wording::of(vehicle), static_cast<int>(vehicle));
    m_vehicle->setCurrentIndex(m_vehicle->findData(static_cast<int>(m_before.vehicle)));
    m_capacity->setValue(m_before.capacity.value_or(0));
    listEmployers();
    connect(this, &FormDialog::submitted, this, &CourierDialog::save);
}

void CourierDialog::listEmployers()
{
    std::multimap<QString, const Restaurant*> byName;
    for (const auto& restaurant : m_client.view().restaurants())
        byName.emplace(searchKey(restaurant.name), &restaurant);
    m_employer->setObjectName("employer");
    m_employer->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_employer->addItem(tr("Every restaurant"), qlonglong{0});
    for (const auto& [key, restaurant] : byName)
        m_employer->addItem(Wording::dotted({restaurant->name, restaurant->address}),
                            qlonglong{restaurant->id.value});
    m_employer->setCurrentIndex(
        m_employer->findData(qlonglong{m_before.dedicatedTo.value_or(RestaurantId()).value}));
}

void CourierDialog::save()
{
    if (!form().require(m_name, tr("Give the courier a name.")))
        return;
    const RestaurantId employer{m_employer->currentData().toLongLong()};
    const AddCourier wanted{m_name->text(), m_phone->text(),
                            static_cast<Vehicle>(m_vehicle->currentData().toInt()),
                            m_capacity->value() > 0 ? std::optional(m_capacity->value()) : std::nullopt,
                            employer ? std::optional(employer) : std::nullopt};
    const auto done = [this](const Courier& courier) { emit saved(courier.id); };
    if (!m_before.id)
        return send(m_client, Actor::administrator(), wanted, done);
    send(m_client, Actor::administrator(),
         EditCourier{.courierId = m_before.id,
                     .name = ifChanged(m_before.name, wanted.name),
                     .phone = ifChanged(m_before.phone, wanted.phone),
                     .vehicle = ifChanged(m_before.vehicle, wanted.vehicle),
                     .capacity = wanted.capacity == m_before.capacity ? std::nullopt : wanted.capacity,
                     .unlimited = m_before.capacity && !wanted.capacity,
                     .dedicatedTo =
                         wanted.dedicatedTo == m_before.dedicatedTo ? std::nullopt : wanted.dedicatedTo,
                     .generalFleet = m_before.dedicatedTo && !wanted.dedicatedTo},
         done);
}

} // namespace tiffin::ui
