#pragma once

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

} // namespace tiffin::orders
