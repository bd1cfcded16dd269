#include "tests/system/sums.h"

namespace tiffin::test {

Minor shareOf(Minor amount, Rate rate)
{
    return static_cast<Minor>((__int128{amount} * rate.millionths + Rate::whole / 2) / Rate::whole);
}

Minor subtotalOf(std::span<const SoldLine> lines)
{
    Minor sum = 0;
    for (const auto& line : lines)
        sum += line.unitPrice * line.quantity;
    return sum;
}

Minor taxOn(std::span<const SoldLine> lines, Minor discount)
{
    const auto subtotal = subtotalOf(lines);
    if (subtotal == 0)
        return 0;
    std::map<Rate, Minor> bases;
    for (const auto& line : lines)
        bases[line.taxRate] += line.unitPrice * line.quantity;

    // The units that rounding down leaves over go to the largest remainders, and then to the lowest rates.
    std::set<std::pair<Minor, Rate>> claims;
    auto spare = discount;
    for (auto& [rate, base] : bases) {
        const auto exact = __int128{discount} * base;
        claims.emplace(-static_cast<Minor>(exact % subtotal), rate);
        base -= static_cast<Minor>(exact / subtotal);
        spare -= static_cast<Minor>(exact / subtotal);
    }
    Minor tax = 0;
    for (const auto& [remainder, rate] : claims)
        tax += shareOf(bases[rate] - (spare-- > 0 ? 1 : 0), rate);
    return tax;
}

} // namespace tiffin::test
