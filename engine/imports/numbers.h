#pragma once

#include "core/result.h"
#include "protocol/catalog.h"

namespace tiffin::imports {

/// Digits of any script as 0 to 9, and wide or typographic signs as plain ones.
QString plainDigits(const QString& text);

/// Reads numbers as one table spells them. A mark before exactly three digits, as in 1,250, is read as the
/// table's other numbers say, or else as the country's mark between thousands. Otherwise it is refused.
class NumberSpelling {
public:
    explicit NumberSpelling(const City& city);

    /// Learns from a number whose marks can mean only one thing.
    void observe(const QString& text);

    /// `exact` is a workbook's number. A warning is left in `caution`.
    Result<Money> money(const QString& text, bool exact, QString& caution) const;
    /// A word for a unit may follow it.
    Result<int> count(const QString& text, bool exact) const;
    /// `hemispheres` is "NS" or "EW".
    static Result<double> degrees(const QString& text, QStringView hemispheres);

private:
    /// With a point and no grouping. `fits` says that three decimals would be natural.
    Result<QString> decimal(const QString& digits, bool exact, bool fits) const;
    bool isOwnCurrency(const QString& sign) const;

    Currency m_currency;
    QStringList m_currencyNames;
    QString m_localPoint;
    QString m_localGroup;
    QString m_pointsSeen;
};

} // namespace tiffin::imports
