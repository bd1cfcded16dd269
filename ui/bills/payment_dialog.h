#pragma once

#include "protocol/billing.h"
#include "ui/forms/form_dialog.h"

class QButtonGroup;

namespace tiffin::ui {

class MoneyField;

/// Marks one part of a bill paid, with its method and its tip. For cash it works out the change.
class PaymentDialog : public FormDialog {
    Q_OBJECT

public:
    /// `part` counts from 1.
    PaymentDialog(Client& client, const Bill& bill, int part, QWidget* parent);

private:
    QWidget* makeMethods();
    PaymentMethod method() const;
    void showSums();

    Money m_due;
    QButtonGroup* m_methods;
    MoneyField* m_tip;
    MoneyField* m_received;
    QWidget* m_cashRow;
};

} // namespace tiffin::ui
