#include "ui/manage/restaurant_dialog.h"

#include "ui/forms/hours_field.h"
#include "ui/forms/money_field.h"
#include "ui/forms/place_field.h"
#include "ui/manage/fields.h"

#include <QCheckBox>
#include <QSpinBox>

namespace tiffin::ui {

namespace {

int wholeMinutesOf(Seconds span)
{
    return static_cast<int>(std::chrono::round<std::chrono::minutes>(span).count());
}

} // namespace

RestaurantDialog::RestaurantDialog(Client& client, Actor actor, Restaurant restaurant, QWidget* parent)
    : FormDialog(restaurant.id ? tr("Edit %1").arg(restaurant.name) : tr("Add a restaurant"),
                 restaurant.id ? tr("Save") : tr("Add restaurant"), parent),
      m_client(client),
      m_actor(std::move(actor)),
      m_before(std::move(restaurant)),
      m_hours(new HoursField),
      m_prepTime(makeNumberField("prepTime", 0, 24 * 60, tr("min"))),
      m_packaging(new MoneyField(client.view().city().currency)),
      m_autoAccept(new QCheckBox(tr("Accept orders automatically"))),
      m_taxIncluded(new QCheckBox(tr("Prices include tax")))
{
    setObjectName("restaurantDialog");
    setMinimumWidth(560);
    if (m_actor.role == Role::Administrator)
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
    m_prepTime->setValue(wholeMinutesOf(m_before.prepTime));
    m_packaging->setObjectName("packagingFee");
    m_packaging->setAmount(m_before.packagingFee);
    m_autoAccept->setObjectName("autoAccept");
    m_autoAccept->setChecked(m_before.autoAccept);
    m_taxIncluded->setObjectName("taxIncluded");
    m_taxIncluded->setChecked(m_before.taxIncluded);

    form().addRow(tr("Opening hours"), m_hours);
    m_phone = form().addText("phone", tr("Phone"), m_before.phone);
    m_cuisine = form().addText("cuisine", tr("Cuisine"), m_before.cuisine);
    form().addRow(tr("An order takes"), m_prepTime, tr("Tiffin starts from this and learns the real times."));
    form().addRow(tr("Packaging fee"), m_packaging);
    form().addRow({}, m_autoAccept, tr("Otherwise each order waits for a person to accept it."));
    form().addRow({}, m_taxIncluded, tr("Otherwise each dish's tax is added on the receipt."));
}

std::optional<Restaurant> RestaurantDialog::read()
{
    auto wanted = m_before;
    if (m_name) {
        form().require(m_name, tr("Give the restaurant a name."));
        const auto place = m_place->place();
        if (form().check(place.has_value(), m_place,
                         tr("Take a suggestion, paste coordinates or click the map."))) {
            wanted.location = place->location;
            wanted.address = place->address;
        }
        wanted.name = m_name->text();
    }
    form().check(m_packaging->amount().has_value(), m_packaging, m_packaging->advice());
    if (form().hasErrors())
        return std::nullopt;
    wanted.openingHours = m_hours->text();
    wanted.phone = m_phone->text();
    wanted.cuisine = m_cuisine->text().trimmed();
    if (m_prepTime->value() != wholeMinutesOf(m_before.prepTime))
        wanted.prepTime = std::chrono::minutes(m_prepTime->value());
    wanted.packagingFee = *m_packaging->amount();
    wanted.autoAccept = m_autoAccept->isChecked();
    wanted.taxIncluded = m_taxIncluded->isChecked();
    return wanted;
}

EditRestaurant RestaurantDialog::changesTo(const Restaurant& wanted) const
{
    const auto changed = [&](auto field) { return ifChanged(m_before.*field, wanted.*field); };
    return {m_before.id,
            changed(&Restaurant::name),
            changed(&Restaurant::location),
            changed(&Restaurant::address),
            changed(&Restaurant::cuisine),
            changed(&Restaurant::prepTime),
            changed(&Restaurant::autoAccept),
            changed(&Restaurant::taxIncluded),
            changed(&Restaurant::packagingFee),
            changed(&Restaurant::phone),
            changed(&Restaurant::openingHours)};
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
