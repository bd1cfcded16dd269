#include "ui/dispatch/courier_dialogs.h"

#include "ui/dispatch/desk.h"
#include "ui/forms/place_field.h"
#include "ui/widgets/wording.h"

#include <QCheckBox>
#include <QComboBox>

namespace tiffin::ui {

namespace {

/// Each item holds its row's id.
template <class Row, class Wanted>
QComboBox* listByName(const char* name, const LiveTable<Row>& table, Wanted wanted)
{
    std::vector<const Row*> rows;
    for (const auto& row : table) {
        if (wanted(row))
            rows.push_back(&row);
    }
    std::ranges::stable_sort(rows, [](const Row* one, const Row* other) {
        return QString::localeAwareCompare(one->name.toCaseFolded(), other->name.toCaseFolded()) < 0;
    });
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto* row : rows)
        list->addItem(row->name, qlonglong{row->id.value});
    return list;
}

} // namespace

WhereDialog::WhereDialog(Desk& desk, const QString& title, const QString& verb, QWidget* parent)
    : FormDialog(title, verb, parent), m_desk(desk)
{
    connect(this, &QDialog::accepted, &desk, &Desk::acted);
}

void WhereDialog::addPlaceRows(std::optional<CourierId> courier)
{
    m_restaurants = form().addRow(tr("At"), listByName("restaurant", m_desk.view().restaurants(),
                                                       [](const Restaurant&) { return true; }));
    m_restaurants->insertItem(0, tr("An address or a pin"));
    m_place = form().addRow(tr("Place"), new PlaceField(m_desk.client()));

    const auto* fix = m_desk.feed().positions.find(courier);
    if (fix)
        m_place->setPlace(ChosenPlace{fix->location});
    else
        m_restaurants->setCurrentIndex(likeliestRestaurant());
    followRestaurant();
    connect(m_restaurants, &QComboBox::currentIndexChanged, this, &WhereDialog::followRestaurant);
    connect(m_place, &PlaceField::placeChanged, this, [this] { m_restaurants->setCurrentIndex(0); });
}

int WhereDialog::likeliestRestaurant() const
{
    for (const auto& order : m_desk.view().orders()) {
        if (order.isDelivery() && !order.courierId)
            return std::max(0, m_restaurants->findData(qlonglong{order.restaurantId.value}));
    }
    return std::min(1, m_restaurants->count() - 1);
}

void WhereDialog::followRestaurant()
{
    if (const auto* restaurant =
            m_desk.view().restaurants().find(RestaurantId{m_restaurants->currentData().toLongLong()}))
        m_place->setPlace(ChosenPlace{
            restaurant->location, restaurant->address.isEmpty() ? restaurant->name : restaurant->address});
}

void WhereDialog::setPlaceRowsVisible(bool visible)
{
    form().setRowVisible(m_restaurants, visible);
    form().setRowVisible(m_place, visible);
}

std::optional<GeoPoint> WhereDialog::requirePlace()
{
    const auto place = m_place->place();
    form().check(place.has_value(), m_place, tr("Choose a restaurant or an address, or drop a pin."));
    return place ? std::optional(place->location) : std::nullopt;
}

SignOnDialog::SignOnDialog(Desk& desk, std::optional<CourierId> courier, QWidget* parent)
    : WhereDialog(desk, tr("Sign a courier on"), tr("Sign on"), parent)
{
    auto* couriers =
        form().addRow(tr("Courier"), listByName("courier", desk.view().couriers(), [&](const Courier& one) {
                          return courier ? one.id == *courier : !one.onShift;
                      }));
    auto* byVoice = form().addRow({}, new QCheckBox(tr("Works by voice")),
                                  tr("They use no app. You read their trips out and record what they do."));
    byVoice->setObjectName("byVoice");
    byVoice->setChecked(true);
    addPlaceRows(courier);
    connect(byVoice, &QCheckBox::toggled, this, &SignOnDialog::setPlaceRowsVisible);

    connect(this, &FormDialog::submitted, this, [this, &desk, couriers, byVoice] {
        StartShift shift{.courierId = {couriers->currentData().toLongLong()},
                         .byVoice = byVoice->isChecked()};
        if (const auto* known = desk.view().couriers().find(shift.courierId))
            shift.endsAt = known->shiftEndsAt > desk.now() ? known->shiftEndsAt : std::nullopt;
        shift.place = shift.byVoice ? requirePlace() : std::nullopt;
        if (!form().hasErrors())
            send(desk.client(), Actor::dispatcher(), shift,
                 [&desk, id = shift.courierId](const Done&) { desk.selection().selectCourier(id); });
    });
}

CourierPlaceDialog::CourierPlaceDialog(Desk& desk, CourierId courier, QWidget* parent)
    : WhereDialog(desk, tr("Where is %1?").arg(Wording::courier(courier, desk.view())), tr("Set place"),
                  parent)
{
    addPlaceRows(courier);
    connect(this, &FormDialog::submitted, this, [this, &desk, courier] {
        if (const auto place = requirePlace())
            send(desk.client(), Actor::dispatcher(), PlaceCourier{courier, *place});
    });
}

} // namespace tiffin::ui
