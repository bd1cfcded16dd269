#pragma once

#include "protocol/directory.h"
#include "ui/forms/form_dialog.h"

class QCheckBox;
class QSpinBox;

namespace tiffin::ui {

class HoursField;
class MoneyField;
class PlaceField;

/// Adds a restaurant, or edits one that has an id. A restaurant's own staff see neither its name nor its
/// place, which are an administrator's to change.
class RestaurantDialog : public FormDialog {
    Q_OBJECT

public:
    RestaurantDialog(Client& client, Actor actor, Restaurant restaurant, QWidget* parent);

signals:
    void saved(tiffin::RestaurantId restaurant);

private:
    void addIdentity();
    void addTerms();
    std::optional<Restaurant> read();
    EditRestaurant changesTo(const Restaurant& wanted) const;
    void save();

    Client& m_client;
    Actor m_actor;
    Restaurant m_before;
    QLineEdit* m_name = nullptr;
    PlaceField* m_place = nullptr;
    QLineEdit* m_phone = nullptr;
    QLineEdit* m_cuisine = nullptr;
    HoursField* m_hours;
    QSpinBox* m_prepTime;
    MoneyField* m_packaging;
    QCheckBox* m_autoAccept;
    QCheckBox* m_taxIncluded;
};

} // namespace tiffin::ui
