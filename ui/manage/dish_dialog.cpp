#include "ui/manage/dish_dialog.h"

#include "core/stock_names.h"
#include "protocol/menu_order.h"
#include "ui/forms/money_field.h"
#include "ui/forms/percent_field.h"
#include "ui/manage/fields.h"
#include "ui/manage/options_field.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace tiffin::ui {

std::vector<const Dish*> menuOf(const LiveView& view, RestaurantId restaurant)
{
    std::vector<const Dish*> dishes;
    for (const auto& dish : view.dishes()) {
        if (dish.restaurantId == restaurant)
            dishes.push_back(&dish);
    }
    sortAsMenu(dishes);
    return dishes;
}

void MenuEditor::add(RestaurantId restaurant) const
{
    Dish draft{.restaurantId = restaurant};
    for (const auto& dish : client.view().dishes()) {
        if (dish.restaurantId == restaurant)
            draft = {{}, restaurant, dish.stationId, {}, dish.category, {}, dish.taxRate};
    }
    (new DishDialog(*this, std::move(draft)))->open();
}

void MenuEditor::edit(DishId id) const
{
    if (const auto* dish = client.view().dishes().find(id))
        (new DishDialog(*this, *dish))->open();
}

void MenuEditor::remove(DishId id) const
{
    const auto* dish = client.view().dishes().find(id);
    if (!dish)
        return;
    auto* dialog = new ConfirmDialog(
        DishDialog::tr("Remove %1?").arg(dish->name),
        DishDialog::tr("It leaves the menu for good, and past receipts keep it. To stop selling it for a "
                       "while, mark it sold out instead."),
        DishDialog::tr("Remove dish"), parent);
    QObject::connect(dialog, &FormDialog::submitted, dialog, [dialog, id, editor = *this] {
        dialog->send(editor.client, editor.actor, RemoveDish{id});
    });
    dialog->open();
}

DishDialog::DishDialog(MenuEditor editor, Dish dish)
    : FormDialog(dish.id ? tr("Edit %1").arg(dish.name) : tr("Add a dish"),
                 dish.id ? tr("Save") : tr("Add dish"), editor.parent),
      m_editor(std::move(editor)),
      m_before(std::move(dish))
{
    setObjectName("dishDialog");
    setMinimumWidth(620);
    addBasics();
    addKitchenRows();
    addStock();
    m_options = form().addRow(tr("Options"), new OptionsField(m_editor.client.view().city().currency));
    for (const auto& group : m_before.optionGroups)
        m_options->addGroup(group);

    connect(this, &FormDialog::submitted, this, &DishDialog::save);
    if (m_before.id)
        return;
    auto* another = addButton(tr("Add, then another"));
    another->setObjectName("another");
    another->setShortcut(Qt::CTRL | Qt::Key_Return);
    another->setToolTip(another->shortcut().toString(QKeySequence::NativeText));
    connect(another, &QPushButton::clicked, this, [this] {
        const QScopedValueRollback wanted(m_addsAnother, true);
        primaryButton().click();
    });
}

void DishDialog::addBasics()
{
    m_name = form().addText("name", tr("Name"), m_before.name);
    m_description = form().addText("description", tr("Description"), m_before.description);
    m_description->setMaxLength(1000);
    m_description->setPlaceholderText(tr("What guests read under its name"));
    m_price = form().addRow(tr("Price"), new MoneyField(m_editor.client.view().city().currency));
    m_price->setObjectName("price");
    if (m_before.id)
        m_price->setAmount(m_before.price);

    const auto* restaurant = m_editor.client.view().restaurants().find(m_before.restaurantId);
    m_tax = new PercentField("tax", m_before.taxRate);
    m_tax->setAccessibleName(tr("Tax"));
    m_tax->setFixedWidth(m_price->minimumWidth());
    form().addRow(tr("Tax"), sideBySide({m_tax, mutedLabel(restaurant && restaurant->taxIncluded
                                                               ? tr("%, included in the price")
                                                               : tr("%, added to the price"))}));
}

void DishDialog::addKitchenRows()
{
    const auto& view = m_editor.client.view();
    QStringList categories;
    for (const auto& dish : view.dishes()) {
        if (dish.restaurantId == m_before.restaurantId)
            categories << dish.category;
    }
    QStringList stations;
    for (const auto& station : view.stations()) {
        if (station.restaurantId == m_before.restaurantId)
            stations << shownName(station.name);
        if (station.id == m_before.stationId)
            m_stationBefore = shownName(station.name);
    }
    m_category =
        form().addRow(tr("Category"), makeSuggestingField("category", categories, m_before.category));
    m_station = form().addRow(tr("Station"), makeSuggestingField("station", stations, m_stationBefore),
                              tr("Where its tickets go, such as Grill. Blank is the main kitchen."));
    m_allergens = form().addText("allergens", tr("Allergens"), joinList(m_before.allergens));
    m_allergens->setPlaceholderText(tr("Separated by commas"));
}

void DishDialog::addStock()
{
    m_counted = new QCheckBox(tr("Count the portions left"));
    m_counted->setObjectName("counted");
    m_counted->setChecked(m_before.stock.has_value());
    m_stock = makeNumberField("stock", 0, std::max(Dish::mostStock, m_before.stock.value_or(0)));
    m_stock->setAccessibleName(tr("Portions left"));
    m_stock->setValue(m_before.stock.value_or(0));
    m_stock->setEnabled(m_counted->isChecked());
    connect(m_counted, &QCheckBox::toggled, m_stock, &QWidget::setEnabled);
    form().addRow(tr("Stock"), sideBySide({m_counted, m_stock}));

    m_daily = makeNumberField("dailyStock", 0, std::max(Dish::mostStock, m_before.dailyStock.value_or(0)), {},
                              tr("What is left"));
    m_daily->setValue(m_before.dailyStock.value_or(0));
    form().addRow(tr("A day starts with"), m_daily,
                  tr("The stock becomes this when the business day begins."));
    form().setRowVisible(m_daily, m_counted->isChecked());
    connect(m_counted, &QCheckBox::toggled, this,
            [this](bool counted) { form().setRowVisible(m_daily, counted); });
}

std::optional<NewDish> DishDialog::read()
{
    const auto tax = m_tax->rate();
    auto groups = m_options->groups();
    form().require(m_name, tr("Give the dish a name."));
    if (form().require(m_price, m_price->advice()))
        form().check(m_price->amount().has_value(), m_price, m_price->advice());
    form().check(tax.has_value(), m_tax, PercentField::advice());
    form().check(groups.has_value(), m_options, groups ? QString() : groups.error().message);
    if (form().hasErrors())
        return std::nullopt;
    return NewDish{m_name->text(),
                   m_category->currentText(),
                   storedName(m_station->currentText()),
                   *m_price->amount(),
                   *tax,
                   splitList(m_allergens->text()),
                   std::move(*groups),
                   m_counted->isChecked() ? std::optional(m_stock->value()) : std::nullopt,
                   m_description->text(),
                   m_counted->isChecked() ? m_daily->value() : 0};
}

EditDish DishDialog::changesTo(NewDish wanted) const
{
    return {.dishId = m_before.id,
            .name = ifChanged(m_before.name, wanted.name),
            .price = ifChanged(m_before.price, wanted.price),
            .category = ifChanged(m_before.category, wanted.category),
            .station = ifChanged(storedName(m_stationBefore), wanted.station),
            .taxRate = ifChanged(m_before.taxRate, wanted.taxRate),
            .allergens = ifChanged(m_before.allergens, wanted.allergens),
            .optionGroups = std::move(wanted.optionGroups),
            .stock = wanted.stock == m_before.stock ? std::nullopt : wanted.stock,
            .unlimited = m_before.stock && !wanted.stock,
            .description = ifChanged(m_before.description, wanted.description),
            .dailyStock = ifChanged(m_before.dailyStock.value_or(0), *wanted.dailyStock)};
}

void DishDialog::save()
{
    auto wanted = read();
    if (!wanted)
        return;
    const auto done = [this, another = m_addsAnother](const Dish& dish) {
        if (m_editor.saved)
            m_editor.saved(dish.id);
        if (another) {
            QMetaObject::invokeMethod(
                m_editor.parent,
                [editor = m_editor, restaurant = dish.restaurantId] { editor.add(restaurant); },
                Qt::QueuedConnection);
        }
    };
    if (m_before.id)
        send(m_editor.client, m_editor.actor, changesTo(std::move(*wanted)), done);
    else
        send(m_editor.client, m_editor.actor, AddDish{m_before.restaurantId, std::move(*wanted)}, done);
}

} // namespace tiffin::ui
