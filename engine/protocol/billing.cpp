#include "protocol/billing.h"

#include "protocol/closing.h"
#include "protocol/message_type.h"

namespace tiffin {

Money outstanding(const Bill& bill)
{
    auto left = bill.total;
    for (const auto& part : bill.parts) {
        if (part.paidAt)
            left = left - part.amount;
    }
    return left;
}

Money tipsOn(const Bill& bill)
{
    Money tips{0, bill.total.currency};
    for (const auto& part : bill.parts)
        tips += part.tip;
    return tips;
}

void Takings::addTax(TaxLine line, bool included)
{
    if (included)
        line.base = line.base - line.tax;
    auto known = std::ranges::lower_bound(taxes, line.rate, {}, &TaxLine::rate);
    if (known == taxes.end() || known->rate != line.rate)
        known = taxes.insert(known, {line.rate});
    known->base += line.base;
    known->tax += line.tax;
}

Takings& Takings::operator+=(const Takings& more)
{
    for (const auto sum :
         {&Takings::discounts, &Takings::serviceCharges, &Takings::deliveryFees, &Takings::packagingFees,
          &Takings::taxAdded, &Takings::tips, &Takings::total, &Takings::unsupplied})
        this->*sum += more.*sum;
    for (const auto tally :
         {&Takings::sales, &Takings::cash, &Takings::card, &Takings::other, &Takings::prepaid,
          &Takings::refunds, &Takings::voids, &Takings::comps, &Takings::cancelled})
        (this->*tally).add((more.*tally).amount, (more.*tally).count);
    for (const auto& line : more.taxes)
        addTax(line, false);
    return *this;
}

template const MessageType& messageType<PreviewBill>();
template const MessageType& messageType<MakeBill>();
template const MessageType& messageType<SplitBill>();
template const MessageType& messageType<PayPart>();
template const MessageType& messageType<CorrectPayment>();
template const MessageType& messageType<UndoPayment>();
template const MessageType& messageType<ReopenBill>();
template const MessageType& messageType<CompItem>();
template const MessageType& messageType<RefundBill>();
template const MessageType& messageType<GetBill>();
template const MessageType& messageType<ListPaidBills>();
template const MessageType& messageType<GetClosingReport>();

} // namespace tiffin
