#pragma once

#include "geo/street_map.h"
#include "protocol/catalog.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

class EateryList;

/// Lists the street map's eateries that are not yet restaurants, and adds those that are ticked.
class EateryDialog : public FormDialog {
    Q_OBJECT

public:
    EateryDialog(Client& client, QWidget* parent);

signals:
    void added(tiffin::RestaurantId restaurant);

private:
    void relist();
    void addTicked();
    void add(const AddRestaurant& draft);
    void finish();

    Client& m_client;
    std::shared_ptr<const geo::StreetMap> m_map;
    EateryList* m_list;
    int m_unanswered = 0;
    RestaurantId m_lastAdded;
    QString m_problem;
};

} // namespace tiffin::ui
