#include "ui/manage/customer_dialog.h"

#include "ui/forms/place_field.h"
#include "ui/manage/fields.h"

#include <QLineEdit>

namespace tiffin::ui {

CustomerDialog::CustomerDialog(Client& client, Actor actor, CustomerEntry customer, QWidget* parent)
    : FormDialog(customer.id ? tr("Edit %1").arg(customer.name) : tr("Add a customer"),
                 customer.id ? tr("Save") : tr("Add customer"), parent),
      m_client(client),
      m_actor(std::move(actor)),
      m_before(std::move(customer)),
      m_name(form().addText("name", tr("Name"), m_before.name)),
      m_phone(form().addText("phone", tr("Phone"), m_before.phone, tr("It finds them when they order."))),
      m_place(form().addRow(tr("Address"), new PlaceField(client))),
      m_note(form().addText("note", tr("Note"), m_before.note, tr("For staff, such as a door code.")))
{
    setObjectName("customerDialog");
    form().setLabelWidth(70);
    form().setMinimumHeight(280);
    setAside(m_place->map(), 340);
    if (m_before.location)
        m_place->setPlace(ChosenPlace{*m_before.location, m_before.address});
    else
        m_place->lineEdit()->setText(m_before.address);
    connect(this, &FormDialog::submitted, this, &CustomerDialog::save);
}

void CustomerDialog::save()
{
    form().require(m_name, tr("Give the customer a name."));
    form().require(m_phone, tr("Give their phone number."));
    if (form().hasErrors())
        return;
    const auto place = m_place->place();
    const AddCustomer wanted{m_name->text(), m_phone->text(),
                             place ? place->address : m_place->lineEdit()->text(),
                             place ? std::optional(place->location) : std::nullopt, m_note->text()};
    if (!m_before.id)
        return send(m_client, m_actor, wanted, [this](SavedCustomer added) { emit saved(added.id); });

    EditCustomer edit{.customerId = m_before.id,
                      .name = ifChanged(m_before.name, wanted.name),
                      .phone = ifChanged(m_before.phone, wanted.phone),
                      .note = ifChanged(m_before.note, wanted.note)};
    if (wanted.address != m_before.address || wanted.location != m_before.location) {
        edit.address = wanted.address;
        edit.location = wanted.location;
    }
    send(m_client, m_actor, edit, [this](Done) { emit saved(m_before.id); });
}

} // namespace tiffin::ui
