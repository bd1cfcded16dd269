#include "ui/fleet/pay_forms.h"

#include "ui/dispatch/parts/sheet.h"
#include "ui/fleet/statement.h"
#include "ui/forms/money_field.h"
#include "ui/widgets/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace tiffin::ui {

CorrectionDialog::CorrectionDialog(Client& client, CourierId courier, const QString& name, QWidget* parent)
    : FormDialog(tr("A correction for %1").arg(name), tr("Add correction"), parent)
{
    auto* effect = form().addRow(tr("Correction"), new QComboBox);
    effect->setObjectName("effect");
    const std::array effects{
        std::pair(tr("Add to their pay"), CorrectLedger{courier, false, false}),
        std::pair(tr("Take from their pay"), CorrectLedger{courier, false, true}),
        std::pair(tr("More cash held, such as a float"), CorrectLedger{courier, true, false}),
        std::pair(tr("Less cash held, such as some handed in"), CorrectLedger{courier, true, true})};
    for (const auto& [words, correction] : effects)
        effect->addItem(words);
    auto* amount = form().addRow(tr("Amount"), new MoneyField(client.view().city().currency));
    amount->setObjectName("amount");
    auto* reason =
        form().addText("reason", tr("Reason"), {},
                       tr("It stays on the statement for good, so name the order and not the customer."));
    connect(this, &FormDialog::submitted, this, [=, this, &client] {
        const auto typed = amount->amount();
        form().check(typed && typed->minor > 0, amount,
                     typed ? tr("Give an amount above zero.") : amount->advice());
        form().require(reason, tr("Say why."));
        if (form().hasErrors())
            return;
        auto correction = effects[static_cast<std::size_t>(effect->currentIndex())].second;
        correction.amount = *typed;
        correction.reason = reason->text();
        send(client, Actor::dispatcher(), std::move(correction));
    });
}

SettleDialog::SettleDialog(Client& client, Balance balance, QWidget* parent)
    : FormDialog(tr("Settle with %1").arg(balance.courierName), tr("Settle"), parent),
      m_client(client),
      m_balance(std::move(balance)),
      m_sums(new Sheet),
      m_signOff(new QCheckBox(tr("Sign them off too")))
{
    m_sums->setObjectName("sums");
    m_sums->setAccessibleName(tr("The sums to settle"));
    m_sums->setSideMargin(0);
    m_sums->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sums->setFocusPolicy(Qt::NoFocus);
    m_sums->viewport()->setAutoFillBackground(false);
    form().addWide(m_sums);
    form().addWide(m_signOff);
    const auto* courier = client.view().couriers().find(m_balance.courierId);
    m_signOff->setObjectName("signOff");
    m_signOff->setChecked(courier && courier->onShift);
    m_signOff->setVisible(m_signOff->isChecked());
    addParagraph(
        tr("Tiffin moves no money: this records that you have. It cannot be undone, and a mistake is put "
           "right by a correction."));
    present();
    connect(this, &FormDialog::submitted, this, &SettleDialog::settle);
}

void SettleDialog::present()
{
    const auto& tally = m_balance.tally;
    const auto currency = m_client.view().city().currency;
    auto rows = Statement::sumsOf(tally, currency);
    rows.push_back({.kind = SheetRow::Kind::Figure,
                    .text = Statement::directionOf(tally, false),
                    .value = Wording::money({Statement::sizeOfNet(tally).minor, currency})});
    int height = 8;
    for (const auto& row : rows)
        height += heightOf(row, width());
    m_sums->setFixedHeight(height);
    m_sums->setRows(std::move(rows));
}

void SettleDialog::settle()
{
    setBusy(true);
    const SettleCourier command{m_balance.courierId, m_balance.lastEntry, m_signOff->isChecked()};
    m_client.send(Actor::dispatcher(), command, this, [this](const Result<Settlement>& settlement) {
        if (settlement) {
            emit settled(*settlement);
            return accept();
        }
        refuse(settlement.error().message);
        m_client.send(Actor::dispatcher(), ListBalances{m_balance.courierId}, this,
                      [this](const Result<std::vector<Balance>>& now) {
                          setBusy(false);
                          if (now && !now->empty()) {
                              m_balance = now->front();
                              present();
                          }
                      });
    });
}

} // namespace tiffin::ui
