#include "ui/manage/courier_fields.h"

#include "core/search_key.h"
#include "ui/manage/fields.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QSpinBox>

namespace tiffin::ui {

namespace {

struct CourierFieldText {
    Q_DECLARE_TR_FUNCTIONS(CourierFields)
};

template <class Row>
QComboBox* makeRowChoice(const char* name, const LiveTable<Row>& rows, decltype(Row::id) chosen,
                         QString Row::* detail)
{
    std::multimap<QString, const Row*> byName;
    for (const auto& row : rows)
        byName.emplace(searchKey(row.name), &row);
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [key, row] : byName)
        choice->addItem(Wording::dotted({row->name, row->*detail}), qlonglong{row->id.value});
    choice->setCurrentIndex(std::max(0, choice->findData(qlonglong{chosen.value})));
    return choice;
}

} // namespace

QComboBox* makeVehicleChoice(Vehicle chosen)
{
    auto* choice = new QComboBox;
    choice->setObjectName("vehicle");
    for (const auto vehicle : {Vehicle::Bicycle, Vehicle::Scooter, Vehicle::Car})
        choice->addItem(themedIcon(iconOf(vehicle)), Wording::of(vehicle), static_cast<int>(vehicle));
    choice->setCurrentIndex(choice->findData(static_cast<int>(chosen)));
    return choice;
}

QSpinBox* makeCapacityField(std::optional<int> capacity)
{
    auto* field = makeNumberField("capacity", 0, std::max(99, capacity.value_or(0)), {},
                                  CourierFieldText::tr("No limit"));
    field->setValue(capacity.value_or(0));
    return field;
}

QComboBox* makeCourierChoice(const LiveView& view, CourierId chosen)
{
    return makeRowChoice<Courier>("courier", view.couriers(), chosen, &Courier::phone);
}

QComboBox* makeRestaurantChoice(const LiveView& view, RestaurantId chosen)
{
    return makeRowChoice<Restaurant>("employer", view.restaurants(), chosen, &Restaurant::address);
}

} // namespace tiffin::ui
