#include "catalog/taxes.h"

namespace tiffin::catalog {

std::vector<TaxLine> Sales::taxes(Money discount, bool included) const
{
    std::vector<std::int64_t> weights;
    weights.reserve(m_byRate.size());
    for (const auto& [rate, amount] : m_byRate)
        weights.push_back(amount.minor);
    const auto discounts = discount.split(weights);

    std::vector<TaxLine> lines;
    for (const auto& [rate, amount] : m_byRate) {
        const auto base = amount - discounts[lines.size()];
        lines.push_back(
            {rate, base, base.scaled(rate.millionths, Rate::whole + (included ? rate.millionths : 0))});
    }
    return lines;
}

Money taxOf(const std::vector<TaxLine>& taxes, Currency currency)
{
    Money sum{0, currency};
    for (const auto& line : taxes)
        sum += line.tax;
    return sum;
}

} // namespace tiffin::catalog
