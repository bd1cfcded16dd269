#pragma once

#include "protocol/counter.h"
#include "ui/bills/reason_box.h"
#include "ui/forms/form_dialog.h"

class QCheckBox;
class QSpinBox;

namespace tiffin::ui {

/// Voids portions of an order's line, or puts another dish in their place.
class AdjustDialog : public FormDialog {
    Q_OBJECT

public:
    /// `kind` is Void or Substitution.
    AdjustDialog(Client& client, const Order& order, OrderLine line, AdjustmentKind kind, QWidget* parent);

private:
    void addSubstitute();
    void listOptions();
    DishId chosenDish() const;
    void save();

    Client& m_client;
    Order m_order;
    OrderLine m_line;
    QSpinBox* m_portions;
    QComboBox* m_dish = nullptr;
    QWidget* m_options = nullptr;
    QCheckBox* m_samePrice = nullptr;
    ReasonBox<AdjustmentReason>* m_reason;
    QCheckBox* m_sellOut;
};

} // namespace tiffin::ui
