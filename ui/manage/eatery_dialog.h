#pragma once

#include "protocol/catalog.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

class RecordTable;

/// Lists the street map's eateries. Each one that is chosen becomes a restaurant, and the list stays open.
class EateryDialog : public FormDialog {
    Q_OBJECT

public:
    EateryDialog(Client& client, QWidget* parent);

signals:
    void added(tiffin::RestaurantId restaurant);

private:
    AddRestaurant draftOf(std::size_t eatery) const;
    void relist();
    void addChosen();
    void add(AddRestaurant draft);

    Client& m_client;
    std::shared_ptr<const geo::StreetMap> m_map;
    RecordTable* m_table;
    std::vector<bool> m_taken;
};

} // namespace tiffin::ui
