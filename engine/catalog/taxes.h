#pragma once

#include "protocol/bill.h"

#include <map>

namespace tiffin::catalog {

/// The priced lines of a receipt or a bill, gathered by their rates of tax.
class Sales {
public:
    explicit Sales(Currency currency) : m_subtotal{0, currency} {}

    /// Takes an order's line or a visit's item.
    template <class Line>
    void add(const Line& line)
    {
        m_subtotal += line.unitPrice * line.quantity;
        m_byRate[line.taxRate] += line.unitPrice * line.quantity;
    }

    Money subtotal() const { return m_subtotal; }
    /// The discount, which is at most the subtotal, is spread over the rates. Each rate's tax is then rounded
    /// half up once, never by line.
    std::vector<TaxLine> taxes(Money discount, bool included) const;

private:
    Money m_subtotal;
    std::map<Rate, Money> m_byRate;
};

Money taxOf(const std::vector<TaxLine>& taxes, Currency currency);

} // namespace tiffin::catalog
