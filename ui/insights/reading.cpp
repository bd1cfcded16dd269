#include "ui/insights/reading.h"

#include "core/local_text.h"
#include "ui/widgets/wording.h"

#include <QLocale>

namespace tiffin::ui {

namespace {

/// With a true minus sign, and none before a zero.
QString digitsOf(double value, int decimals)
{
    const bool negative = std::round(value * std::pow(10, decimals)) < 0;
    return (negative ? QString(QChar(0x2212)) : QString()) +
           QLocale().toString(std::abs(value), 'f', decimals);
}

QString fewestDigitsOf(double value)
{
    int decimals = 0;
    while (decimals < 3 && std::abs(std::remainder(value * std::pow(10, decimals), 1)) > 1e-6)
        ++decimals;
    return digitsOf(value, decimals);
}

} // namespace

Reading::Reading(Money amount)
    : m_unit(ReportUnit::Money),
      m_value(static_cast<double>(amount.minor) / std::pow(10, amount.currency.decimals())),
      m_amount(amount)
{
}

Reading::Reading(ReportUnit unit, const ReportCell& cell)
    : Reading(cell.amount ? Reading(*cell.amount) : Reading(unit, cell.number))
{
}

QString Reading::text() const
{
    if (!m_value)
        return QChar(0x2013);
    switch (m_unit) {
    case ReportUnit::Minutes:
        return tr("%1 min").arg(digitsOf(*m_value, 1));
    case ReportUnit::Hours:
        return tr("%1 h").arg(digitsOf(*m_value, 1));
    case ReportUnit::Share:
        return tr("%1%").arg(digitsOf(*m_value * 100, 1));
    case ReportUnit::Ratio:
        return digitsOf(*m_value, 2);
    case ReportUnit::Money:
        return Wording::money(m_amount);
    default:
        return digitsOf(*m_value, 0);
    }
}

QString Reading::markAt(double value) const
{
    if (m_unit == ReportUnit::Minutes)
        return tr("%1 min").arg(fewestDigitsOf(value));
    if (m_unit == ReportUnit::Hours)
        return tr("%1 h").arg(fewestDigitsOf(value));
    if (m_unit == ReportUnit::Share)
        return tr("%1%").arg(fewestDigitsOf(value * 100));
    if (m_unit != ReportUnit::Money)
        return fewestDigitsOf(value);
    const int decimals = m_amount.currency.decimals();
    return Wording::money({std::llround(value * std::pow(10, decimals)), m_amount.currency})
        .remove(localDecimal(u'.' + QString(decimals, u'0')));
}

} // namespace tiffin::ui
