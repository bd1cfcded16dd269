#pragma once

#include "ui/manage/dish_dialog.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

class Toast;

/// One restaurant: where it is, when it is open, and its menu.
class RestaurantPanel : public QWidget {
    Q_OBJECT

public:
    RestaurantPanel(Client& client, Toast& toast);

    void present(std::optional<RestaurantId> restaurant);

signals:
    void editAsked();
    void removalAsked();

private:
    QLayout* makeHeading();
    void addMenuTools(Toast& toast);
    void refresh();
    void presentFacts(const Restaurant& restaurant);
    RecordRow rowOf(const Dish& dish) const;

    Client& m_client;
    std::optional<RestaurantId> m_shown;
    Label* m_name;
    Label* m_facts;
    Label* m_hours;
    ListPanel* m_menu;
    Refresher m_refresher;
};

} // namespace tiffin::ui
