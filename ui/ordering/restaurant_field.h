#pragma once

#include "client/client.h"

#include <QLineEdit>

namespace tiffin::ui {

class Suggestions;

/// Chooses a restaurant by part of its name or its cuisine.
class RestaurantField : public QLineEdit {
    Q_OBJECT

public:
    explicit RestaurantField(const Client& client, QWidget* parent = nullptr);

    /// A default id until one is taken.
    RestaurantId restaurant() const { return m_chosen; }
    void setRestaurant(RestaurantId restaurant);
    /// It is offered first. The rest follow with the open ones first, and then the nearest to the drop-off.
    void setUsual(RestaurantId restaurant) { m_usual = restaurant; }
    void setDropoff(std::optional<GeoPoint> dropoff) { m_dropoff = dropoff; }

signals:
    void restaurantChanged();
    void taken();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void suggest();

    const Client& m_client;
    Suggestions* m_suggestions;
    std::vector<RestaurantId> m_offered;
    RestaurantId m_chosen;
    RestaurantId m_usual;
    std::optional<GeoPoint> m_dropoff;
};

} // namespace tiffin::ui
