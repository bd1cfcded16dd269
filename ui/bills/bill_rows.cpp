#include "ui/bills/bill_rows.h"

#include "core/local_text.h"
#include "ui/bills/till_wording.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

std::vector<RecordColumn> BillRows::columns()
{
    return {{tr("Dish")}, {tr("Seat"), 70}, {{}, 120}, {tr("Amount"), 110, Qt::AlignRight}};
}

std::vector<RecordRow> BillRows::items(const BillRecord& record)
{
    std::vector<RecordRow> rows;
    for (const auto& item : record.items) {
        const auto amount = item.unitPrice * (item.comped ? 0 : item.quantity);
        RecordCell state;
        if (item.comped)
            state = {tr("Comped"), Tone::Info, Icon::Gift};
        else if (item.held)
            state = {tr("Held"), Tone::Danger, Icon::Pause};
        else if (item.state != ItemState::Served)
            state = {tr("Not served"), Tone::Warning, Icon::Pot};
        rows.push_back({item.id.value,
                        {{TillWording::portions(item.quantity, item.name, item.options)},
                         {item.seat > 0 ? localNumber(item.seat) : QString(), Tone::Neutral, {}, item.seat},
                         state,
                         {.text = Wording::money(amount), .rank = amount.minor}}});
    }
    return rows;
}

std::vector<AmountRow> BillRows::sums(const BillRecord& record)
{
    using Kind = AmountRow::Kind;
    const auto& bill = record.bill;
    std::vector<AmountRow> rows{{tr("Subtotal"), {Wording::money(bill.subtotal)}}};
    if (bill.discount.minor > 0) {
        const auto label = bill.discountRate == Rate()
                               ? tr("Discount")
                               : tr("Discount, %1").arg(TillWording::percent(bill.discountRate));
        rows.push_back({label, {TillWording::less(bill.discount)}});
    }
    if (bill.serviceCharge.minor > 0)
        rows.push_back({tr("Service, %1").arg(TillWording::percent(bill.serviceRate)),
                        {Wording::money(bill.serviceCharge)}});
    for (const auto& line : bill.taxes) {
        if (line.rate == Rate())
            continue;
        const auto label = bill.taxIncluded ? tr("Includes %1 tax on %2") : tr("Tax, %1 of %2");
        rows.push_back({label.arg(TillWording::percent(line.rate), Wording::money(line.base)),
                        {Wording::money(line.tax)},
                        bill.taxIncluded ? Kind::Note : Kind::Plain});
    }
    rows.push_back({tr("Total"), {Wording::money(bill.total)}, Kind::Sum});
    if (const auto tips = tipsOn(bill); tips.minor > 0)
        rows.push_back({tr("Tips"), {Wording::money(tips)}});
    for (const auto& refund : record.refunds)
        rows.push_back({Wording::dotted({tr("Refunded"), TillWording::of(refund.reason)}),
                        {TillWording::less(refund.amount)},
                        Kind::Plain,
                        Tone::Warning});
    return rows;
}

} // namespace tiffin::ui
