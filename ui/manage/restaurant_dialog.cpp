#include "ui/manage/restaurant_dialog.h"

#include "ui/forms/hours_field.h"
#include "ui/forms/place_field.h"
#include "ui/manage/fields.h"
#include "ui/manage/restaurant_terms.h"

#include <QLineEdit>

namespace tiffin::ui {

RestaurantDialog::RestaurantDialog(Client& client, Actor actor, Restaurant restaurant, QWidget* parent)
    : FormDialog(restaurant.id ? tr("Edit %1").arg(restaurant.name) : tr("Add a restaurant"),
                 restaurant.id ? tr("Save") : tr("Add restaurant"), parent),
      m_client(client),
      m_actor(std::move(actor)),
      m_before(std::move(restaurant)),
      m_hours(new HoursField)
{
    setObjectName("restaurantDialog");
    setMinimumWidth(560);
    addIdentity();
    addTerms();
    connect(this, &FormDialog::submitted, this, &RestaurantDialog::save);
}

void RestaurantDialog::addIdentity()
{
    m_name = form().addText("name", tr("Name"), m_before.name);
    m_place = form().addRow(tr("Address"), new PlaceField(m_client));
    if (m_before.id)
        m_place->setPlace(ChosenPlace{m_before.location, m_before.address});
    setAside(m_place->map(), 340);
}

void RestaurantDialog::addTerms()
{
    m_hours->setText(m_before.openingHours);
    m_hours->setCityHasHolidays(!m_client.view().city().settings.holidays.empty());
    form().addRow(tr("Opening hours"), m_hours);
    m_terms = new RestaurantTerms(form(), m_client.view().city(), bool(m_before.id));
    m_terms->fill(m_before);
}

std::optional<Restaurant> RestaurantDialog::read()
{
    form().require(m_name, tr("Give the restaurant a name."));
    const auto place = m_place->place();
    form().check(place.has_value(), m_place, tr("Take a suggestion, paste coordinates or click the map."));
    auto wanted = m_terms->read();
    if (form().hasErrors())
        return std::nullopt;
    wanted->name = m_name->text();
    wanted->location = place->location;
    wanted->address = place->address;
    wanted->openingHours = m_hours->text();
    return wanted;
}

EditRestaurant RestaurantDialog::changesTo(const Restaurant& wanted) const
{
    const auto changed = [&](auto field) { return ifChanged(m_before.*field, wanted.*field); };
    auto edit = *m_terms->changes();
    edit.name = changed(&Restaurant::name);
    edit.location = changed(&Restaurant::location);
    edit.address = changed(&Restaurant::address);
    edit.openingHours = changed(&Restaurant::openingHours);
    return edit;
}

void RestaurantDialog::save()
{
    const auto wanted = read();
    if (!wanted)
        return;
    const auto done = [this](const Restaurant& restaurant) { emit saved(restaurant.id); };
    if (m_before.id)
        return send(m_client, m_actor, changesTo(*wanted), done);
    send(m_client, m_actor,
         AddRestaurant{.name = wanted->name,
                       .location = wanted->location,
                       .address = wanted->address,
                       .cuisine = wanted->cuisine,
                       .prepTime = wanted->prepTime,
                       .autoAccept = wanted->autoAccept,
                       .taxIncluded = wanted->taxIncluded,
                       .packagingFee = wanted->packagingFee,
                       .phone = wanted->phone,
                       .openingHours = wanted->openingHours},
         done);
}

} // namespace tiffin::ui
