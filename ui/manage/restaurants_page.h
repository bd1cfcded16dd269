#pragma once

#include "hours/opening_hours.h"
#include "ui/forms/page.h"
#include "ui/manage/list_panel.h"

namespace tiffin::ui {

class RestaurantPanel;

/// The city's restaurants, beside the chosen one's menu.
class RestaurantsPage : public FormPage {
    Q_OBJECT

public:
    explicit RestaurantsPage(Client& client);

private:
    void addTools();
    void refresh();
    static RecordCell cellOf(hours::Availability state);
    void showChosen();
    void reveal(RestaurantId restaurant);
    void edit(const Restaurant& restaurant);
    void editChosen();
    void removeChosen();
    const Restaurant* chosen() const;

    Client& m_client;
    ListPanel* m_list;
    RestaurantPanel* m_panel;
    Refresher m_refresher;
    QTimer m_clock;
};

} // namespace tiffin::ui
