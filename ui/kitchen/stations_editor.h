#pragma once

#include "client/client.h"
#include "ui/forms/page.h"
#include "ui/widgets/refresher.h"

class QCheckBox;

namespace tiffin::ui {

class ListPanel;

/// A restaurant's stations, with their modes and printers, and whether its tickets wait for couriers.
class StationsEditor : public FormPage {
    Q_OBJECT

public:
    explicit StationsEditor(Client& client, QWidget* parent = nullptr);

    void setRestaurant(std::optional<RestaurantId> restaurant);

private:
    void refresh();
    void edit(const Station& station);
    void remove(const Station& station);
    void setPacing(bool paces);
    int dishesAt(StationId station) const;

    Client& m_client;
    RestaurantId m_restaurant;
    ListPanel* m_list;
    QCheckBox* m_pacing;
    Refresher m_refresher;
};

} // namespace tiffin::ui
