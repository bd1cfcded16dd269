#include "ui/bills/payment_dialog.h"

#include "ui/bills/till_wording.h"
#include "ui/forms/money_field.h"
#include "ui/forms/page.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace tiffin::ui {

namespace {

Money amountOfPart(const Bill& bill, int part)
{
    return bill.parts.at(static_cast<std::size_t>(part - 1)).amount;
}

QString titleOfPart(const Bill& bill, int part)
{
    const auto amount = Wording::money(amountOfPart(bill, part));
    return bill.parts.size() == 1
               ? PaymentDialog::tr("Take %1").arg(amount)
               : PaymentDialog::tr("Take %1 for part %2").arg(amount, QString::number(part));
}

} // namespace

PaymentDialog::PaymentDialog(Client& client, const Bill& bill, int part, QWidget* parent)
    : FormDialog(titleOfPart(bill, part), tr("Mark paid"), parent),
      m_due(amountOfPart(bill, part)),
      m_methods(new QButtonGroup(this)),
      m_tip(new MoneyField(client.view().city().currency)),
      m_received(new MoneyField(client.view().city().currency))
{
    setObjectName("paymentDialog");
    setMinimumWidth(480);
    m_tip->setObjectName("tip");
    m_received->setObjectName("received");
    m_received->setAccessibleName(tr("Cash received"));
    auto* keep = makeFormButton("keepChange", tr("The change is a tip"));
    form().addRow(tr("Paid by"), makeMethods());
    form().addRow(tr("Tip"), m_tip);
    m_cashRow = form().addRow(tr("Cash received"), sideBySide({m_received, keep}));
    showSums();

    connect(m_methods, &QButtonGroup::idToggled, this, &PaymentDialog::showSums);
    for (const auto* field : {m_tip, m_received})
        connect(field, &QLineEdit::textChanged, this, &PaymentDialog::showSums);
    connect(keep, &QPushButton::clicked, this, [this] {
        if (const auto received = m_received->amount(); received && received->minor >= m_due.minor)
            m_tip->setAmount(*received - m_due);
    });
    const auto staff = Actor::restaurant(bill.restaurantId);
    connect(this, &FormDialog::submitted, this,
            [this, &client, staff, payment = PayPart{bill.id, bill.version, part}]() mutable {
                if (!form().check(m_tip->amount().has_value(), m_tip, m_tip->advice()))
                    return;
                payment.method = method();
                payment.tip = *m_tip->amount();
                send(client, staff, payment);
            });
}

QWidget* PaymentDialog::makeMethods()
{
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    for (const auto& [method, icon] : {std::pair(PaymentMethod::Cash, Icon::Cash),
                                       {PaymentMethod::Card, Icon::Card},
                                       {PaymentMethod::Other, Icon::More}}) {
        auto* button = makeFormButton(nameOf(method).c_str(), TillWording::of(method), icon);
        button->setCheckable(true);
        button->setChecked(method == PaymentMethod::Cash);
        button->setFixedHeight(40);
        m_methods->addButton(button, static_cast<int>(method));
        row->addWidget(button);
    }
    return holder;
}

PaymentMethod PaymentDialog::method() const
{
    return static_cast<PaymentMethod>(m_methods->checkedId());
}

void PaymentDialog::showSums()
{
    const auto due = m_due + m_tip->amount().value_or(Money());
    form().setHint(m_tip, due == m_due ? QString() : tr("%1 with the tip").arg(Wording::money(due)));
    form().setRowVisible(m_cashRow, method() == PaymentMethod::Cash);
    const auto received = m_received->amount().value_or(Money());
    if (received.minor == 0)
        form().setHint(m_cashRow, tr("Type it to see the change."));
    else if (received == due)
        form().setHint(m_cashRow, tr("No change is due."));
    else if (received.minor < due.minor)
        form().setHint(m_cashRow, tr("That is %1 short.").arg(Wording::money(due - received)));
    else
        form().setHint(m_cashRow, tr("Give %1 in change.").arg(Wording::money(received - due)));
}

} // namespace tiffin::ui
