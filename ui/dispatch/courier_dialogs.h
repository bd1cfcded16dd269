#pragma once

#include "ui/forms/form_dialog.h"

class QComboBox;

namespace tiffin::ui {

class Desk;
class PlaceField;

/// A form that asks where a courier is: at a restaurant, at an address or at a pin.
class WhereDialog : public FormDialog {
    Q_OBJECT

protected:
    WhereDialog(Desk& desk, const QString& title, const QString& verb, QWidget* parent);

    /// It starts at the courier's last known place, or else at a restaurant.
    void addPlaceRows(std::optional<CourierId> courier);
    void setPlaceRowsVisible(bool visible);
    /// With none chosen, the form says so.
    std::optional<GeoPoint> requirePlace();

private:
    /// The row of the one whose order has waited longest for a courier, or else of the first.
    int likeliestRestaurant() const;
    void followRestaurant();

    Desk& m_desk;
    QComboBox* m_restaurants = nullptr;
    PlaceField* m_place = nullptr;
};

class SignOnDialog : public WhereDialog {
    Q_OBJECT

public:
    /// With no courier, it offers everybody who is off shift.
    SignOnDialog(Desk& desk, std::optional<CourierId> courier, QWidget* parent);
};

class CourierPlaceDialog : public WhereDialog {
    Q_OBJECT

public:
    CourierPlaceDialog(Desk& desk, CourierId courier, QWidget* parent);
};

} // namespace tiffin::ui
