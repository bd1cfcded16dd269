#pragma once

#include "protocol/counter.h"
#include "ui/forms/form_dialog.h"
#include "ui/widgets/refresher.h"

namespace tiffin::ui {

class RecordTable;

/// Orders a menu's categories and the dishes in each, and renames a category. Each change is saved at once.
class ArrangeDialog : public FormDialog {
    Q_OBJECT

public:
    ArrangeDialog(Client& client, RestaurantId restaurant, QWidget* parent);

private:
    struct Category {
        QString name;
        std::vector<DishId> dishes;
    };

    QWidget* makeList(RecordTable* table, const char* name, std::initializer_list<QPushButton*> more);
    void refresh();
    void listDishes();
    Category* chosenCategory();
    void move(const RecordTable* table, int step);
    void askToRename();

    Client& m_client;
    RestaurantId m_restaurant;
    std::vector<Category> m_menu;
    /// The id of each category's row.
    std::map<QString, std::int64_t> m_ids;
    int m_unanswered = 0;
    RecordTable* m_categories;
    RecordTable* m_dishes;
    Refresher m_refresher;
};

} // namespace tiffin::ui
