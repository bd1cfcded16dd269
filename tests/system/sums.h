#pragma once

#include "core/ids.h"
#include "core/money.h"

namespace tiffin::test {

/// The rules of money, written out again in plain minor units so that they share no code with the engine's.
using Minor = std::int64_t;

struct SoldLine {
    int number = 0;
    DishId dish;
    int quantity = 0;
    Minor unitPrice = 0;
    Rate taxRate;
};

/// Rounded half up.
Minor shareOf(Minor amount, Rate rate);
Minor subtotalOf(std::span<const SoldLine> lines);
/// What is added for tax: once for each rate, on what is left after each rate's part of the discount.
Minor taxOn(std::span<const SoldLine> lines, Minor discount);

} // namespace tiffin::test
