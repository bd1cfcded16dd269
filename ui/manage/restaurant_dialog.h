#pragma once

#include "protocol/directory.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

class HoursField;
class PlaceField;
class RestaurantTerms;

/// An administrator's form that adds a restaurant, or edits one that has an id.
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
    HoursField* m_hours;
    RestaurantTerms* m_terms = nullptr;
};

} // namespace tiffin::ui
