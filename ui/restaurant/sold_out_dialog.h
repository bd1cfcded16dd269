#pragma once

#include "protocol/counter.h"
#include "ui/forms/form_dialog.h"
#include "ui/widgets/refresher.h"

namespace tiffin::ui {

class RecordTable;

/// The live orders that still wait for a dish that has just sold out, each to be voided or substituted.
class SoldOutDialog : public FormDialog {
    Q_OBJECT

public:
    /// Opens one over `parent` if any order or table waits for the dish.
    static void offer(Client& client, const Dish& dish, QWidget* parent);

private:
    SoldOutDialog(Client& client, const Dish& dish, QWidget* parent);

    void present(std::vector<OrderLine> lines);
    void adjustChosen(AdjustmentKind kind);

    Client& m_client;
    Dish m_dish;
    std::vector<OrderLine> m_lines;
    RecordTable* m_orders;
    Refresher m_refresher;
};

} // namespace tiffin::ui
