#include "ui/bills/payment_dialog.h"

#include "core/local_text.h"
#include "ui/bills/till_wording.h"
#include "ui/forms/money_field.h"
#include "ui/forms/page.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>

namespace tiffin::ui {

namespace {

const BillPart& partNumbered(const Bill& bill, int part)
{
    return bill.parts.at(static_cast<std::size_t>(part - 1));
}

QString titleOfPart(const Bill& bill, int part)
{
    const auto amount = Wording::money(partNumbered(bill, part).amount);
    if (partNumbered(bill, part).paidAt)
        return PaymentDialog::tr("Correct the payment of %1").arg(amount);
    return bill.parts.size() == 1 ? PaymentDialog::tr("Take %1").arg(amount)
                                  : PaymentDialog::tr("Take %1 for part %2").arg(amount, localNumber(part));
}

} // namespace

PaymentDialog::PaymentDialog(Client& client, const Bill& bill, int part, QWidget* parent)
    : FormDialog(titleOfPart(bill, part), partNumbered(bill, part).paidAt ? tr("Save") : tr("Mark paid"),
                 parent),
      m_part(partNumbered(bill, part)),
      m_methods(new QButtonGroup(this)),
      m_amount(new MoneyField(client.view().city().currency)),
      m_tip(new MoneyField(client.view().city().currency)),
      m_received(new MoneyField(client.view().city().currency))
{
    setObjectName("paymentDialog");
    setMinimumWidth(480);
    m_amount->setObjectName("amount");
    m_amount->setAmount(m_part.amount);
    m_tip->setObjectName("tip");
    if (m_part.tip.minor > 0)
        m_tip->setAmount(m_part.tip);
    m_received->setObjectName("received");
    auto* keep = makeFormButton("keepChange", tr("The change is a tip"));
    form().addRow(tr("Paid by"), makeMethods());
    form().addRow(tr("Amount"), m_amount);
    form().setRowVisible(m_amount, !m_part.paidAt);
    form().addRow(tr("Tip"), m_tip);
    m_cashRow = form().addRow(tr("Cash received"), sideBySide({m_received, keep}));
    showSums();

    connect(m_methods, &QButtonGroup::idToggled, this, &PaymentDialog::showSums);
    for (const auto* field : {m_amount, m_tip, m_received})
        connect(field, &QLineEdit::textChanged, this, &PaymentDialog::showSums);
    connect(keep, &QPushButton::clicked, this, [this] {
        if (const auto received = m_received->amount(); received && received->minor >= amount().minor)
            m_tip->setAmount(*received - amount());
    });
    const auto staff = Actor::restaurant(bill.restaurantId);
    connect(this, &FormDialog::submitted, this,
            [this, &client, staff, id = bill.id, version = bill.version, part] {
                if (!checkSums())
                    return;
                const auto tip = m_tip->amount().value_or(Money());
                if (m_part.paidAt)
                    send(client, staff, CorrectPayment{id, part, method(), tip});
                else
                    send(client, staff, PayPart{id, version, part, method(), tip, amount()});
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
        button->setChecked(method == m_part.method.value_or(PaymentMethod::Cash));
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

Money PaymentDialog::amount() const
{
    return m_amount->amount().value_or(m_part.amount);
}

Money PaymentDialog::amountWithTip() const
{
    return amount() + m_tip->amount().value_or(Money());
}

bool PaymentDialog::takesCash() const
{
    return method() == PaymentMethod::Cash && !m_part.paidAt;
}

bool PaymentDialog::checkSums()
{
    const auto received = takesCash() ? m_received->amount().value_or(Money()) : Money();
    return form().check(m_amount->amount().has_value(), m_amount, m_amount->advice()) &&
           form().check(m_tip->amount().has_value(), m_tip, m_tip->advice()) &&
           form().check(received.minor == 0 || received.minor >= amountWithTip().minor, m_received,
                        tr("That is not enough. To take only that much, lower the amount."));
}

void PaymentDialog::showSums()
{
    form().clearErrors();
    const auto rest = m_part.amount - amount();
    form().setHint(m_amount, rest.minor > 0
                                 ? tr("%1 stays to pay, as another part.").arg(Wording::money(rest))
                                 : tr("Type less to take the rest another way."));
    const auto due = amountWithTip();
    form().setHint(m_tip, due == amount() ? QString() : tr("%1 with the tip").arg(Wording::money(due)));
    form().setRowVisible(m_cashRow, takesCash());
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
