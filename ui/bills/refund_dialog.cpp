#include "ui/bills/refund_dialog.h"

#include "ui/forms/money_field.h"
#include "ui/forms/page.h"
#include "ui/widgets/wording.h"

#include <QPushButton>

namespace tiffin::ui {

RefundDialog::RefundDialog(const QString& title, Money left, QWidget* parent)
    : FormDialog(title, tr("Record refund"), parent),
      m_amount(new MoneyField(left.currency)),
      m_reason(new ReasonBox{AdjustmentReason::Missing, AdjustmentReason::Quality, AdjustmentReason::Late,
                             AdjustmentReason::OutOfStock, AdjustmentReason::Mistake,
                             AdjustmentReason::Cancelled, AdjustmentReason::CustomerRequest,
                             AdjustmentReason::Other})
{
    setObjectName("refundDialog");
    setMinimumWidth(480);
    m_amount->setObjectName("amount");
    auto* all = makeFormButton("refundAll", tr("All %1").arg(Wording::money(left)));
    addParagraph(
        tr("Tiffin keeps the record. Give the money back in cash, or through whoever took the payment."));
    form().addRow(tr("Amount"), sideBySide({m_amount, all}));
    form().addRow(tr("Reason"), m_reason);

    connect(all, &QPushButton::clicked, this, [this, left] { m_amount->setAmount(left); });
    connect(this, &FormDialog::submitted, this, [this] {
        const auto amount = m_amount->amount();
        if (form().check(amount && amount->minor > 0, m_amount, m_amount->advice()))
            emit given(*amount, m_reason->reason());
    });
}

void RefundDialog::suggest(Money amount, AdjustmentReason reason)
{
    m_amount->setAmount(amount);
    m_reason->setReason(reason);
}

} // namespace tiffin::ui
