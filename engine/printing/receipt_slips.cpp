#include "printing/receipt_slips.h"

#include "core/local_text.h"
#include "printing/slip_words.h"

#include <QCoreApplication>

namespace tiffin::printing {
namespace {

struct ReceiptText {
    Q_DECLARE_TR_FUNCTIONS(ReceiptSlips)
};

/// An order's line or a visit's item.
template <class Line>
void addCharged(Slip& slip, const Line& line, bool free = false)
{
    slip.add(SlipStyle::Plain, portionsOf(line.quantity, line.name),
             free ? ReceiptText::tr("free") : localAmount(line.unitPrice * line.quantity));
    for (const auto& option : line.options)
        slip.add(SlipStyle::Plain, "+ " + option, {}, underDish);
}

QString withRate(const QString& label, Rate rate)
{
    return rate == Rate() ? label : label + u' ' + percentage(rate);
}

void addCustomer(Slip& slip, const OrderDetails& details)
{
    for (const auto& line : {details.customerName, details.phone, details.address, details.notes}) {
        if (!line.isEmpty())
            slip.add(SlipStyle::Plain, line);
    }
    if (!details.reference.isEmpty())
        slip.add(SlipStyle::Plain, ReceiptText::tr("Reference %1").arg(details.reference));
}

void addAdjustments(Slip& slip, const std::vector<Adjustment>& adjustments)
{
    for (const auto& adjustment : adjustments) {
        if (adjustment.kind == AdjustmentKind::Refund)
            continue;
        const auto words =
            adjustment.substitute ? ReceiptText::tr("Replaced: %1") : ReceiptText::tr("Void: %1");
        slip.add(SlipStyle::Bold, words.arg(portionsOf(adjustment.quantity, adjustment.name)),
                 localAmount(adjustment.amount * -1));
        if (adjustment.substitute)
            addCharged(slip, *adjustment.substitute);
    }
}

void addReceiptSums(Slip& slip, const Receipt& receipt, Currency currency)
{
    addSum(slip, ReceiptText::tr("Subtotal"), receipt.subtotal);
    addSum(slip, withRate(ReceiptText::tr("Discount"), receipt.discountRate), receipt.discount * -1);
    addSum(slip, ReceiptText::tr("Delivery", "its fee"), receipt.deliveryFee);
    addSum(slip, ReceiptText::tr("Packaging"), receipt.packagingFee);
    addSum(slip, ReceiptText::tr("Tip"), receipt.tip);
    if (!receipt.taxIncluded)
        addSum(slip, ReceiptText::tr("Tax"), receipt.tax);
    addTotal(slip, ReceiptText::tr("Total"), receipt.total, currency);
    if (receipt.taxIncluded)
        addSum(slip, ReceiptText::tr("Of which tax"), receipt.tax);
}

void addPayment(Slip& slip, const OrderRecord& record)
{
    addSum(slip, ReceiptText::tr("Paid"), record.paid);
    addSum(slip, ReceiptText::tr("Refunded"), record.refunded);
    const auto& order = record.order;
    if (needsReason(order.status))
        slip.add(SlipStyle::Banner, ReceiptText::tr("NOT DELIVERED"));
    else if (order.payment == Payment::CashDue && order.isLive())
        slip.add(SlipStyle::Banner, ReceiptText::tr("CASH DUE %1").arg(localAmount(order.total)));
}

void addTaxes(Slip& slip, const Bill& bill)
{
    const auto words = bill.taxIncluded ? ReceiptText::tr("Of which tax %1") : ReceiptText::tr("Tax %1");
    for (const auto& line : bill.taxes)
        addSum(slip, words.arg(percentage(line.rate)), line.tax);
}

QString standingOf(const BillPart& part)
{
    if (!part.method)
        return ReceiptText::tr("To pay");
    if (part.method == PaymentMethod::Other)
        return ReceiptText::tr("Paid");
    return part.method == PaymentMethod::Cash ? ReceiptText::tr("Paid in cash")
                                              : ReceiptText::tr("Paid by card");
}

void addParts(Slip& slip, const BillRecord& record)
{
    const auto& parts = record.bill.parts;
    slip.add(SlipStyle::Rule);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto& part = parts[index];
        const auto number = ReceiptText::tr("Part %1: %2").arg(localNumber(index + 1), standingOf(part));
        slip.add(SlipStyle::Bold, parts.size() > 1 ? number : standingOf(part), localAmount(part.amount));
        for (const auto& share : part.items) {
            if (const auto item = std::ranges::find(record.items, share.itemId, &VisitItem::id);
                item != record.items.end())
                slip.add(SlipStyle::Plain, item->name, {}, underDish);
        }
        if (part.tip.minor > 0)
            slip.add(SlipStyle::Plain, ReceiptText::tr("Tip"), localAmount(part.tip), underDish);
    }
    for (const auto& refund : record.refunds)
        addSum(slip, ReceiptText::tr("Refunded"), refund.amount);
}

} // namespace

Slip receiptSlip(const OrderRecord& record, const Restaurant& restaurant, const City& city)
{
    const auto& order = record.order;
    Slip slip{ReceiptText::tr("Receipt %1").arg(localNumber(order.number))};
    addLetterhead(slip, restaurant);
    slip.add(SlipStyle::Large, ReceiptText::tr("Order #%1").arg(localNumber(order.number)),
             order.isDelivery() ? ReceiptText::tr("Delivery") : ReceiptText::tr("Collection"));
    slip.add(SlipStyle::Plain, ReceiptText::tr("Placed"), dayAndTime(city, order.placedAt));
    if (order.dueAt)
        slip.add(SlipStyle::Bold, ReceiptText::tr("Wanted"), dayAndTime(city, *order.dueAt));
    addCustomer(slip, record.details);
    slip.add(SlipStyle::Rule);
    for (const auto& line : record.placedLines)
        addCharged(slip, line);
    if (order.kind == OrderKind::Parcel)
        slip.add(SlipStyle::Plain, ReceiptText::tr("Parcel"));
    addAdjustments(slip, record.adjustments);
    slip.add(SlipStyle::Rule);
    addReceiptSums(slip, record.receipt, city.currency);
    addPayment(slip, record);
    return slip;
}

Slip billSlip(const BillRecord& record, const Restaurant& restaurant, const City& city)
{
    const auto& bill = record.bill;
    Slip slip{ReceiptText::tr("Bill %1").arg(localNumber(record.visit.number))};
    addLetterhead(slip, restaurant);
    if (bill.state == BillState::Reopened)
        slip.add(SlipStyle::Banner, ReceiptText::tr("WITHDRAWN"));
    slip.add(SlipStyle::Large, ReceiptText::tr("Table %1").arg(record.visit.tables), slip.title);
    slip.add(SlipStyle::Plain, ReceiptText::tr("Party of %1").arg(record.visit.guests),
             dayAndTime(city, bill.madeAt));
    slip.add(SlipStyle::Rule);
    for (const auto& item : record.items)
        addCharged(slip, item, item.comped);
    slip.add(SlipStyle::Rule);
    addSum(slip, ReceiptText::tr("Subtotal"), bill.subtotal);
    addSum(slip, withRate(ReceiptText::tr("Discount"), bill.discountRate), bill.discount * -1);
    addSum(slip, withRate(ReceiptText::tr("Service"), bill.serviceRate), bill.serviceCharge);
    if (!bill.taxIncluded)
        addTaxes(slip, bill);
    addTotal(slip, ReceiptText::tr("Total"), bill.total, city.currency);
    if (bill.taxIncluded)
        addTaxes(slip, bill);
    if (bill.parts.size() > 1 || bill.state == BillState::Paid)
        addParts(slip, record);
    return slip;
}

} // namespace tiffin::printing
