#include "ui/manage/courier_dialog.h"

#include "ui/manage/courier_fields.h"
#include "ui/manage/fields.h"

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
      m_vehicle(form().addRow(tr("Vehicle"), makeVehicleChoice(m_before.vehicle))),
      m_capacity(form().addRow(tr("Carries"), makeCapacityField(m_before.capacity),
                               tr("The most orders in the bag at once."))),
      m_employer(form().addRow(tr("Works for"), makeRestaurantChoice(client.view(), {}),
                               tr("A restaurant's own courier takes only its orders.")))
{
    setObjectName("courierDialog");
    m_vehicle->setFixedWidth(m_capacity->minimumWidth());
    m_employer->insertItem(0, tr("Every restaurant"), qlonglong{0});
    m_employer->setCurrentIndex(
        m_employer->findData(qlonglong{m_before.dedicatedTo.value_or(RestaurantId()).value}));
    connect(this, &FormDialog::submitted, this, &CourierDialog::save);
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
