#pragma once

#include "protocol/directory.h"
#include "ui/forms/form_dialog.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace tiffin::ui {

class MoneyField;
class OptionsField;
class PercentField;

/// One restaurant's dishes in the order of its menu. The pointers last until the next event.
std::vector<const Dish*> menuOf(const LiveView& view, RestaurantId restaurant);

/// Adds, edits and removes the dishes of a menu, in dialogs over `parent`, as an administrator or as the
/// restaurant.
struct MenuEditor {
    Client& client;
    Actor actor;
    QWidget* parent;
    /// Called for each dish that is added or edited. May be empty.
    std::function<void(DishId)> saved;

    /// The new dish starts with the category, station and tax of the one before it.
    void add(RestaurantId restaurant) const;
    void edit(DishId id) const;
    void remove(DishId id) const;
};

/// Adds a dish, or edits one that has an id.
class DishDialog : public FormDialog {
    Q_OBJECT

public:
    DishDialog(MenuEditor editor, Dish dish);

private:
    void addBasics();
    void addKitchenRows();
    void addStock();
    std::optional<NewDish> read();
    EditDish changesTo(NewDish wanted) const;
    void save();

    MenuEditor m_editor;
    Dish m_before;
    QString m_stationBefore;
    bool m_addsAnother = false;
    QLineEdit* m_name = nullptr;
    MoneyField* m_price = nullptr;
    QLineEdit* m_description = nullptr;
    PercentField* m_tax = nullptr;
    QComboBox* m_category = nullptr;
    QComboBox* m_station = nullptr;
    QLineEdit* m_allergens = nullptr;
    QCheckBox* m_counted = nullptr;
    QSpinBox* m_stock = nullptr;
    QSpinBox* m_daily = nullptr;
    OptionsField* m_options = nullptr;
};

} // namespace tiffin::ui
