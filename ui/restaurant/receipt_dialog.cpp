#include "ui/restaurant/receipt_dialog.h"

#include "core/local_text.h"
#include "protocol/staff.h"
#include "ui/bills/refund_dialog.h"
#include "ui/forms/record_table.h"
#include "ui/printing/slip_actions.h"
#include "ui/restaurant/adjust_dialog.h"
#include "ui/widgets/wording.h"

#include <QPushButton>

namespace tiffin::ui {

ReceiptDialog::ReceiptDialog(Client& client, const Order& order, const QString& customer, QWidget* parent)
    : FormDialog(Wording::dotted({tr("Order %1").arg(Wording::orderNumber(order.number)), customer}),
                 tr("Close"), parent),
      m_client(client),
      m_staff(Actor::restaurant(order.restaurantId)),
      m_record{order},
      m_lines(new RecordTable({{tr("Dish")}, {{}, 120}, {tr("Amount"), 110, Qt::AlignRight}})),
      m_sums(new AmountSheet("receiptSums")),
      m_changes(new AmountSheet("receiptChanges")),
      m_refresher(this, 50ms, [this] { reload(); })
{
    setObjectName("receiptDialog");
    setMinimumWidth(660);
    cancelButton().hide();
    m_lines->setObjectName("receiptLines");
    m_lines->setAccessibleName(tr("Dishes"));
    m_lines->setFixedHeight(100);
    m_lines->setEmptyState({Icon::Parcel, Wording::of(order.kind), {}});
    for (auto* part : std::initializer_list<QWidget*>{m_lines, m_sums, m_changes})
        form().addWide(part);
    m_sums->alignWithTable();
    m_changes->alignWithTable();
    addButtons();
    presentButtons();

    connect(this, &FormDialog::submitted, this, &QDialog::accept);
    connect(m_lines, &RecordTable::opened, m_substitute, &QPushButton::click);
    connect(m_lines, &RecordTable::removalAsked, m_void, &QPushButton::click);
    connect(&client, &Client::viewReset, &m_refresher, &Refresher::markDirty);
    connect(&client, &Client::eventApplied, this, [this](const Event& event) {
        event.forEachPut<Order>([this](const Order& changed) {
            if (changed.id == m_record.order.id)
                m_refresher.markDirty();
        });
    });
}

void ReceiptDialog::addButtons()
{
    const auto add = [this](const char* name, const QString& text, Icon icon, auto work) {
        auto* button = addButton(name, text, icon);
        connect(button, &QPushButton::clicked, this, std::move(work));
        return button;
    };
    const SlipSubject receipt{.orderId = m_record.order.id};
    m_substitute = add("substituteLine", tr("Substitute"), Icon::Swap,
                       [this] { adjustChosen(AdjustmentKind::Substitution); });
    m_void = add("voidLine", tr("Void"), Icon::Slash, [this] { adjustChosen(AdjustmentKind::Void); });
    m_refund = add("refund", tr("Refund"), Icon::Undo, &ReceiptDialog::askToRefund);
    add("printReceipt", tr("Print"), Icon::Printer,
        [this, receipt] { printSlip(m_client, m_staff, receipt, this); });
    add("saveReceipt", tr("PDF"), Icon::Download,
        [this, receipt] { saveSlipAsPdf(m_client, m_staff, receipt, this); });
}

void ReceiptDialog::reload()
{
    m_client.send(m_staff, GetOrder{m_record.order.id}, this, [this](Result<OrderRecord> record) {
        if (!record)
            return refuse(record.error().message);
        m_record = std::move(*record);
        std::vector<RecordRow> rows;
        for (const auto& line : m_record.lines) {
            const auto* dish = m_client.view().dishes().find(line.dishId);
            RecordCell remark;
            if (line.lineNumber > m_record.placedLines.back().lineNumber)
                remark = {tr("Substitute"), Tone::Info, Icon::Swap};
            if (dish && dish->soldOut && m_record.order.status < Status::Ready)
                remark = {tr("Sold out"), Tone::Danger, Icon::Slash};
            const auto amount = line.unitPrice * line.quantity;
            rows.push_back({line.lineNumber,
                            {{TillWording::portions(line.quantity, line.name, line.options)},
                             remark,
                             {.text = Wording::money(amount), .rank = amount.minor}}});
        }
        m_lines->setFixedHeight(std::clamp(static_cast<int>(rows.size()), 2, 6) * 34 + 34);
        m_lines->setRows(std::move(rows));
        if (!m_lines->chosen() && !m_record.lines.empty())
            m_lines->choose(m_record.lines.front().lineNumber);
        m_sums->present(sums());
        m_changes->present(changes());
        presentButtons();
    });
}

void ReceiptDialog::presentButtons()
{
    const bool manager = isJobOf(m_client.caller().kind, AdjustLine::info);
    const bool adjustable = manager && m_record.order.status <= Status::Ready;
    for (auto* button : {m_void, m_substitute}) {
        button->setVisible(adjustable);
        button->setEnabled(adjustable && !m_record.lines.empty());
    }
    m_refund->setVisible(manager);
    m_refund->setEnabled(m_record.paid.minor > m_record.refunded.minor);
}

std::vector<AmountRow> ReceiptDialog::sums() const
{
    using Kind = AmountRow::Kind;
    const auto& receipt = m_record.receipt;
    const auto status = m_record.order.status;
    std::vector<AmountRow> rows{{tr("Subtotal"), {Wording::money(receipt.subtotal)}}};
    const auto add = [&](const QString& label, Money amount, Kind kind = Kind::Plain,
                         std::optional<Tone> tone = {}) {
        if (amount.minor != 0)
            rows.push_back({label, {Wording::money(amount)}, kind, tone});
    };
    add(tr("Discount, %1").arg(TillWording::percent(receipt.discountRate)), receipt.discount * -1);
    add(tr("Packaging"), receipt.packagingFee);
    add(tr("Delivery"), receipt.deliveryFee);
    add(receipt.taxIncluded ? tr("Tax included") : tr("Tax"), receipt.tax,
        receipt.taxIncluded ? Kind::Note : Kind::Plain);
    add(tr("Tip"), receipt.tip);
    rows.push_back({Wording::dotted({tr("Total"), needsReason(status) ? Wording::of(status) : QString()}),
                    {Wording::money(receipt.total)},
                    Kind::Sum});
    add(tr("Paid"), m_record.paid);
    if (m_record.order.isLive() && m_record.order.payment == Payment::CashDue)
        add(tr("Cash due"), receipt.total, Kind::Plain, Tone::Warning);
    add(tr("Refunded"), m_record.refunded * -1);
    add(tr("Owed to the customer"), owedBack(m_record), Kind::Plain, Tone::Warning);
    return rows;
}

std::vector<AmountRow> ReceiptDialog::changes() const
{
    using Kind = AmountRow::Kind;
    if (m_record.adjustments.empty())
        return {};
    const auto& city = m_client.view().city();
    QStringList placed;
    for (const auto& line : m_record.placedLines)
        placed << TillWording::portions(line.quantity, line.name);
    std::vector<AmountRow> rows{
        {tr("Adjustments"), {}, Kind::Heading},
        {tr("As placed"), {Wording::money(m_record.placedReceipt.total)}},
        {Wording::dotted({Wording::clock(m_record.order.placedAt, city), localList(placed)}),
         {},
         Kind::Note}};
    for (auto before = m_record.placedReceipt.total; const auto& adjustment : m_record.adjustments) {
        const auto change = adjustment.kind == AdjustmentKind::Refund
                                ? adjustment.amount * -1
                                : adjustment.total - std::exchange(before, adjustment.total);
        rows.push_back({describe(adjustment), {(change.minor > 0 ? "+" : "") + Wording::money(change)}});
        rows.push_back(
            {Wording::dotted({Wording::clock(adjustment.at, city), TillWording::of(adjustment.reason),
                              Wording::of(adjustment.actor, m_client.view())}),
             {},
             Kind::Note});
    }
    return rows;
}

QString ReceiptDialog::describe(const Adjustment& adjustment) const
{
    const auto portions = TillWording::portions(adjustment.quantity, adjustment.name);
    if (adjustment.substitute)
        return tr("%1 replaced by %2").arg(portions, adjustment.substitute->name);
    return adjustment.kind == AdjustmentKind::Void ? tr("%1 voided").arg(portions) : tr("Refund");
}

void ReceiptDialog::adjustChosen(AdjustmentKind kind)
{
    const auto line =
        std::ranges::find(m_record.lines, m_lines->chosen().value_or(0), &OrderLine::lineNumber);
    if (line != m_record.lines.end())
        (new AdjustDialog(m_client, m_record.order, *line, kind, this))->open();
}

void ReceiptDialog::askToRefund()
{
    const auto& order = m_record.order;
    auto* dialog = new RefundDialog(tr("Refund on order %1").arg(Wording::orderNumber(order.number)),
                                    m_record.paid - m_record.refunded, this);
    if (const auto owed = owedBack(m_record); owed.minor > 0)
        dialog->suggest(owed, needsReason(order.status) ? AdjustmentReason::Cancelled
                                                        : AdjustmentReason::OutOfStock);
    connect(dialog, &RefundDialog::given, this,
            [this, dialog, id = order.id, seen = order.adjustments](Money amount, AdjustmentReason reason) {
                dialog->send(m_client, m_staff, RefundOrder{id, amount, reason, seen},
                             [this](const Adjustment&) { m_refresher.refreshNow(); });
            });
    dialog->open();
}

} // namespace tiffin::ui
