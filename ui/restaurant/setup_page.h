#pragma once

#include "ui/manage/section_view.h"

#include "core/ids.h"

namespace tiffin::ui {

/// The editors of one restaurant: its settings, hours, stations, printers and floor plan.
class SetupPage : public SectionView {
    Q_OBJECT

public:
    explicit SetupPage(Client& client);

    void setRestaurant(RestaurantId restaurant);

signals:
    void restaurantChanged(tiffin::RestaurantId restaurant);

private:
    template <class Editor>
    void addEditor(Client& client, const char* name, const QString& title, Icon icon);

    RestaurantId m_restaurant;
};

} // namespace tiffin::ui
