#include "ui/bills/bill_dialog.h"

#include "protocol/dining.h"
#include "protocol/staff.h"
#include "ui/bills/bill_rows.h"
#include "ui/bills/bill_terms.h"
#include "ui/bills/item_split_dialog.h"
#include "ui/bills/parts_panel.h"
#include "ui/bills/payment_dialog.h"
#include "ui/bills/refund_dialog.h"
#include "ui/forms/record_table.h"
#include "ui/manage/fields.h"
#include "ui/printing/slip_actions.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QPushButton>
#include <QSpinBox>
#include <QStackedWidget>

namespace tiffin::ui {

namespace {

Visit liveVisit(const Client& client, VisitId id)
{
    const auto* visit = client.view().rows<Visit>().find(id);
    return visit ? *visit : Visit{.id = id};
}

Rate usualServiceOf(const Client& client, RestaurantId id)
{
    const auto* restaurant = client.view().restaurants().find(id);
    return restaurant ? restaurant->serviceCharge : Rate();
}

Money leftToRefund(const BillRecord& record)
{
    auto left = record.bill.total + tipsOn(record.bill);
    for (const auto& refund : record.refunds)
        left = left - refund.amount;
    return left;
}

} // namespace

BillDialog::BillDialog(Client& client, VisitId visit, QWidget* parent)
    : BillDialog(client, liveVisit(client, visit), {}, parent)
{
}

BillDialog::BillDialog(Client& client, const PaidBill& paid, QWidget* parent)
    : BillDialog(client, {paid.bill.visitId, paid.bill.restaurantId, paid.number, paid.tables}, paid.bill.id,
                 parent)
{
}

BillDialog::BillDialog(Client& client, const Visit& visit, BillId bill, QWidget* parent)
    : FormDialog(tr("Bill %1, table %2").arg(Wording::orderNumber(visit.number), visit.tables),
                 tr("Make the bill"), parent),
      m_client(client),
      m_staff(Actor::restaurant(visit.restaurantId)),
      m_visit(visit.id),
      m_bill(bill),
      m_items(new RecordTable(BillRows::columns())),
      m_sums(new AmountSheet("billSums")),
      m_side(new QStackedWidget),
      m_terms(new BillTermsForm(client.view().city().currency, usualServiceOf(client, visit.restaurantId))),
      m_parts(new PartsPanel(client)),
      m_refresher(this, 50ms, [this] { reload(); })
{
    setObjectName("billDialog");
    setMinimumWidth(580);
    m_items->setObjectName("billItems");
    m_items->setAccessibleName(tr("Dishes"));
    m_items->setFixedHeight(270);
    m_items->setEmptyState(
        {Icon::Receipt, tr("Nothing to pay for"), tr("Take an order, or end the visit without a bill.")});
    form().addWide(m_items);
    m_sums->alignWithTable();
    form().addWide(m_sums);
    m_side->addWidget(m_terms);
    m_side->addWidget(m_parts);
    setAside(m_side, 340);
    addButtons();
    presentButtons();

    connect(&client, &Client::eventApplied, this, &BillDialog::note);
    connect(&client, &Client::viewReset, &m_refresher, &Refresher::markDirty);
    connect(m_terms, &BillTermsForm::changed, this, &BillDialog::reload);
    connect(m_items, &RecordTable::chosenChanged, this, &BillDialog::presentButtons);
    connect(m_parts, &PartsPanel::splitAsked, this, &BillDialog::split);
    connect(m_parts, &PartsPanel::paymentAsked, this, [this](int part) {
        auto* dialog = new PaymentDialog(m_client, m_record->bill, part, this);
        connect(dialog, &QDialog::accepted, &m_refresher, &Refresher::refreshNow);
        dialog->open();
    });
    connect(m_parts, &PartsPanel::undoAsked, this,
            [this](int part) { act(UndoPayment{m_record->bill.id, m_record->bill.version, part}); });
    connect(this, &FormDialog::submitted, this,
            [this] { m_record && m_record->bill.id ? accept() : askToMake(); });
}

template <Message M>
void BillDialog::act(M command)
{
    refuse({});
    setBusy(true);
    m_client.send(m_staff, std::move(command), this, [this](const Result<typename M::Reply>& reply) {
        setBusy(false);
        if (!reply)
            refuse(reply.error().message);
        m_refresher.refreshNow();
    });
}

void BillDialog::addButtons()
{
    const auto add = [this](const char* name, const QString& text, Icon icon, auto work) {
        auto* button = addButton(name, text, icon);
        connect(button, &QPushButton::clicked, this, work);
        return button;
    };
    m_comp = add("comp", {}, Icon::Gift, &BillDialog::askToComp);
    m_reopen = add("reopen", tr("Reopen"), Icon::Undo, [this] { act(ReopenBill{m_bill}); });
    m_refund = add("refund", tr("Refund"), Icon::Undo, &BillDialog::askToRefund);
    m_print = add("printBill", tr("Print"), Icon::Printer,
                  [this] { printSlip(m_client, m_staff, {.billId = m_bill}, this); });
    m_pdf = add("saveBill", tr("PDF"), Icon::Download,
                [this] { saveSlipAsPdf(m_client, m_staff, {.billId = m_bill}, this); });
}

void BillDialog::note(const Event& event)
{
    bool touched = false;
    event.forEachPut<Visit>([&](const Visit& visit) { touched = touched || visit.id == m_visit; });
    event.forEachPut<VisitItem>([&](const VisitItem& item) { touched = touched || item.visitId == m_visit; });
    event.forEachPut<Bill>([&](const Bill& bill) {
        touched = touched || bill.visitId == m_visit;
        if (bill.visitId == m_visit && bill.state != BillState::Reopened)
            m_bill = bill.id;
    });
    if (touched)
        m_refresher.markDirty();
}

void BillDialog::reload()
{
    if (m_client.view().rows<Visit>().contains(m_visit)) {
        const auto& bills = m_client.view().rows<Bill>();
        const auto open = std::ranges::find(bills, m_visit, &Bill::visitId);
        m_bill = open == bills.end() ? BillId() : open->id;
    }
    const auto take = [this, asked = ++m_asked](Result<BillRecord> record) {
        if (asked == m_asked)
            present(std::move(record));
    };
    if (m_bill)
        m_client.send(m_staff, GetBill{m_bill}, this, take);
    else if (const auto terms = m_terms->terms(m_visit))
        m_client.send(m_staff, *terms, this, take);
}

void BillDialog::present(Result<BillRecord> record)
{
    if (!record)
        return refuse(record.error().message);
    if (!record->bill.id)
        refuse(record->visit.isLive() ? QString() : tr("This party has left, or has joined another table."));
    m_record = std::move(*record);
    m_items->setRows(BillRows::items(*m_record));
    m_sums->present(BillRows::sums(*m_record));
    m_side->setCurrentIndex(m_record->bill.id ? 1 : 0);
    presentButtons();
    if (m_record->bill.id)
        m_parts->present(*m_record);
}

void BillDialog::presentButtons()
{
    const bool manager = isJobOf(m_client.caller().kind, CompItem::info);
    const bool made = m_record && m_record->bill.id;
    const bool paid = made && m_record->bill.state == BillState::Paid;
    const auto* item = chosenItem();
    m_comp->setVisible(manager && !paid);
    m_comp->setEnabled(item && item->state == ItemState::Served);
    m_comp->setText(item && item->comped ? tr("Charge again") : tr("Comp"));
    m_comp->setToolTip(tr("Choose a served dish to make it free of charge"));
    m_reopen->setVisible(manager && made && !paid);
    m_refund->setVisible(manager && paid);
    m_refund->setEnabled(paid && leftToRefund(*m_record).minor > 0);
    m_print->setVisible(made);
    m_pdf->setVisible(made);
    cancelButton().setVisible(!made);

    auto& primary = primaryButton();
    primary.setObjectName(made ? "done" : "makeBill");
    primary.setText(made ? (paid ? tr("Done") : tr("Close")) : tr("Make the bill"));
    setVariant(&primary, made && !paid ? Variant::Plain : Variant::Primary);
    if (paid)
        primary.setFocus();
}

const VisitItem* BillDialog::chosenItem() const
{
    if (!m_record)
        return nullptr;
    const auto item =
        std::ranges::find(m_record->items, ItemId{m_items->chosen().value_or(0)}, &VisitItem::id);
    return item == m_record->items.end() ? nullptr : &*item;
}

void BillDialog::askToMake()
{
    const auto terms = m_terms->terms(m_visit);
    if (!terms || !m_record)
        return;
    MakeBill command{m_visit, m_record->visit.version, terms->discountRate, terms->discount,
                     terms->serviceRate};
    QStringList unserved;
    QStringList held;
    for (const auto& item : m_record->items) {
        if (isOutstanding(item))
            (item.held ? held : unserved) << TillWording::portions(item.quantity, item.name);
    }
    if (unserved.isEmpty() && held.isEmpty())
        return act(command);

    command.serveRest = true;
    auto* dialog = new FormDialog(tr("Mark what remains as served?"), tr("Mark served and bill"), this);
    if (!unserved.isEmpty())
        dialog->addParagraph(unserved.join(u'\n'));
    if (!held.isEmpty()) {
        dialog->addParagraph(tr("Still held, so never cooked:\n%1").arg(held.join(u'\n')))
            ->setTone(Tone::Danger);
        dialog->cancelButton().setDefault(true);
        dialog->cancelButton().setFocus();
    }
    dialog->addParagraph(tr(
        "These are charged and leave the kitchen's screens. If one will not come, go back and cancel it."));
    dialog->cancelButton().setText(tr("Go back"));
    connect(dialog, &FormDialog::submitted, this,
            [this, dialog, command] { dialog->send(m_client, m_staff, command); });
    dialog->open();
}

void BillDialog::split(SplitKind kind, int ways)
{
    if (kind == SplitKind::ByItem)
        return (new ItemSplitDialog(m_client, *m_record, this))->open();
    // The view is ahead of the record, so a second tap does not lose to the first.
    const auto* bill = m_client.view().rows<Bill>().find(m_record->bill.id);
    act(SplitBill{m_record->bill.id, (bill ? *bill : m_record->bill).version, kind, ways});
}

void BillDialog::askToComp()
{
    const auto* item = chosenItem();
    if (!item)
        return;
    if (item->comped)
        return act(CompItem{item->id});
    auto* dialog = new FormDialog(tr("Comp %1").arg(item->name), tr("Make it free"), this);
    auto* reason = dialog->form().addRow(
        tr("Reason"), new ReasonBox{ItemReason::Quality, ItemReason::LongWait, ItemReason::Mistake,
                                    ItemReason::Goodwill, ItemReason::Other});
    auto* portions = dialog->form().addRow(tr("Portions"), makeNumberField("portions", 1, item->quantity));
    dialog->form().setRowVisible(portions, item->quantity > 1);
    if (m_record->bill.id)
        dialog->addParagraph(tr("The bill is made afresh, for one payer."));
    connect(dialog, &FormDialog::submitted, this, [this, dialog, reason, portions, id = item->id] {
        dialog->send(m_client, m_staff, CompItem{id, reason->reason(), portions->value()});
    });
    dialog->open();
}

void BillDialog::askToRefund()
{
    auto* dialog = new RefundDialog(tr("Refund on bill %1").arg(Wording::orderNumber(m_record->visit.number)),
                                    leftToRefund(*m_record), this);
    connect(dialog, &RefundDialog::given, this, [this, dialog](Money amount, AdjustmentReason reason) {
        dialog->send(m_client, m_staff, RefundBill{m_bill, amount, reason},
                     [this](const BillRefund&) { m_refresher.refreshNow(); });
    });
    dialog->open();
}

} // namespace tiffin::ui
