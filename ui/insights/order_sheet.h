#pragma once

#include "ui/dispatch/desk.h"
#include "ui/dispatch/dossiers.h"
#include "ui/dispatch/parts/sheet.h"

namespace tiffin::ui {

/// One past order with its timeline: all that a dispatcher's inspector says of it, or for a restaurant, its
/// steps and its dishes.
class OrderSheet : public Sheet {
    Q_OBJECT

public:
    OrderSheet(Client& client, Actor reader, QWidget* parent = nullptr);

    void present(std::optional<OrderId> order);

private:
    void refresh();
    SheetRows rowsFor(const OrderRecord& record) const;

    Actor m_reader;
    /// Its own, so that reading a report leaves the dispatcher's selection alone.
    Selection m_selection;
    Desk m_desk;
    Dossiers m_dossiers;
};

} // namespace tiffin::ui
