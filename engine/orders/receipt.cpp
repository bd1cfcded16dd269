#include "orders/receipt.h"

#include <map>

namespace tiffin::orders {

Receipt addUp(std::span<const OrderLine> lines, const Charges& charges, Currency currency)
{
    const Money zero{0, currency};
    Receipt receipt{.subtotal = zero,
                    .deliveryFee = zero + charges.deliveryFee,
                    .packagingFee = zero + charges.packagingFee,
                    .tip = zero + charges.tip,
                    .tax = zero,
                    .taxIncluded = charges.taxIncluded};
    std::map<Rate, Money> byRate;
    for (const auto& line : lines) {
        receipt.subtotal += line.unitPrice * line.quantity;
        byRate[line.taxRate] += line.unitPrice * line.quantity;
    }
    receipt.discount = receipt.subtotal.share(charges.discount);

    if (receipt.subtotal.minor > 0) {
        std::vector<std::int64_t> weights;
        weights.reserve(byRate.size());
        for (const auto& [rate, amount] : byRate)
            weights.push_back(amount.minor);
        const auto discounts = receipt.discount.split(weights);
        auto discount = discounts.begin();
        for (const auto& [rate, amount] : byRate) {
            const auto whole = Rate::whole + (charges.taxIncluded ? rate.millionths : 0);
            receipt.tax += (amount - *discount++).scaled(rate.millionths, whole);
        }
    }

    receipt.total =
        receipt.subtotal - receipt.discount + receipt.deliveryFee + receipt.packagingFee + receipt.tip;
    if (!charges.taxIncluded)
        receipt.total += receipt.tax;
    return receipt;
}

} // namespace tiffin::orders
