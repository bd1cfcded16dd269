#include "orders/receipt.h"

#include "catalog/taxes.h"

namespace tiffin::orders {
namespace {

catalog::Sales salesOf(std::span<const OrderLine> lines, Currency currency)
{
    catalog::Sales sales(currency);
    for (const auto& line : lines)
        sales.add(line);
    return sales;
}

} // namespace

Receipt addUp(std::span<const OrderLine> lines, const Charges& charges, Currency currency)
{
    const Money zero{0, currency};
    const auto sales = salesOf(lines, currency);
    Receipt receipt{.subtotal = sales.subtotal(),
                    .discountRate = charges.discount,
                    .discount = sales.subtotal().share(charges.discount),
                    .deliveryFee = zero + charges.deliveryFee,
                    .packagingFee = zero + charges.packagingFee,
                    .tip = zero + charges.tip,
                    .taxIncluded = charges.taxIncluded};
    receipt.tax = catalog::taxOf(sales.taxes(receipt.discount, charges.taxIncluded), currency);
    receipt.total =
        receipt.subtotal - receipt.discount + receipt.deliveryFee + receipt.packagingFee + receipt.tip;
    if (!charges.taxIncluded)
        receipt.total += receipt.tax;
    return receipt;
}

Receipt addUpAgain(const Receipt& placed, std::span<const OrderLine> lines)
{
    auto receipt = addUp(
        lines, {placed.discountRate, placed.deliveryFee, placed.packagingFee, placed.tip, placed.taxIncluded},
        placed.total.currency);
    receipt.orderId = placed.orderId;
    return receipt;
}

std::vector<TaxLine> taxesOn(const Receipt& receipt, std::span<const OrderLine> lines)
{
    // A parcel has no lines, and its goods carry no tax.
    if (lines.empty())
        return {};
    return salesOf(lines, receipt.total.currency).taxes(receipt.discount, receipt.taxIncluded);
}

std::vector<OrderLine> adjusted(std::vector<OrderLine> lines, const Adjustment& adjustment)
{
    const auto line = std::ranges::find(lines, adjustment.lineNumber, &OrderLine::lineNumber);
    if (line == lines.end())
        return lines;
    line->quantity -= adjustment.quantity;
    if (line->quantity == 0)
        lines.erase(line);
    if (adjustment.substitute)
        lines.push_back(*adjustment.substitute);
    return lines;
}

} // namespace tiffin::orders
