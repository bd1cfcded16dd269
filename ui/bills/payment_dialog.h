#pragma once

#include "protocol/billing.h"
#include "ui/forms/form_dialog.h"

class QButtonGroup;

namespace tiffin::ui {

class MoneyField;

/// Marks one part of a bill paid, or some of it, with its method and its tip. For cash it works out the
/// change. For a part that is paid it corrects the method and the tip.
class PaymentDialog : public FormDialog {
    Q_OBJECT

public:
    /// `part` counts from 1.
    PaymentDialog(Client& client, const Bill& bill, int part, QWidget* parent);

private:
    QWidget* makeMethods();
    PaymentMethod method() const;
    Money amount() const;
    Money amountWithTip() const;
    bool takesCash() const;
    void showSums();
    bool checkSums();

    BillPart m_part;
    QButtonGroup* m_methods;
    MoneyField* m_amount;
    MoneyField* m_tip;
    MoneyField* m_received;
    QWidget* m_cashRow;
};

} // namespace tiffin::ui
