#pragma once

#include "protocol/bill.h"
#include "protocol/orders.h"

#include <span>

namespace tiffin::orders {

/// What a bill holds besides its lines. Fees and tips carry no tax.
struct Charges {
    Rate discount;
    Money deliveryFee;
    Money packagingFee;
    Money tip;
    bool taxIncluded = false;
};

/// The discount is rounded once for the bill and the tax once for each rate, never by line.
Receipt addUp(std::span<const OrderLine> lines, const Charges& charges, Currency currency);
/// The sums of other lines, on the terms of a frozen receipt.
Receipt addUpAgain(const Receipt& placed, std::span<const OrderLine> lines);
/// A receipt's tax, rate by rate.
std::vector<TaxLine> taxesOn(const Receipt& receipt, std::span<const OrderLine> lines);

/// The lines after an adjustment.
std::vector<OrderLine> adjusted(std::vector<OrderLine> lines, const Adjustment& adjustment);

} // namespace tiffin::orders
