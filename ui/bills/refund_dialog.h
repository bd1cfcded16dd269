#pragma once

#include "ui/bills/reason_box.h"
#include "ui/forms/form_dialog.h"

namespace tiffin::ui {

class MoneyField;

/// Asks how much of an order or a bill is given back, and why. Its owner sends that on `given`.
class RefundDialog : public FormDialog {
    Q_OBJECT

public:
    /// `left` is what was paid and not yet refunded.
    RefundDialog(const QString& title, Money left, QWidget* parent);

    void suggest(Money amount, AdjustmentReason reason);

signals:
    void given(tiffin::Money amount, tiffin::AdjustmentReason reason);

private:
    MoneyField* m_amount;
    ReasonBox<AdjustmentReason>* m_reason;
};

} // namespace tiffin::ui
