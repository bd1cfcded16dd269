#pragma once

#include "core/money.h"

#include <QLocale>

namespace tiffin::ui {

/// Reads "12,50", "12.5", "€ 1 234,50" or "1,234.50". None if it is no amount, is negative, has more decimals
/// than the currency, or could be read two ways and the locale does not say which.
std::optional<Money> readTypedMoney(const QString& typed, Currency currency, const QLocale& locale = {});

/// Reads "14", "13,5" or "8.875 %", from 0 to 100. Blank text is zero.
std::optional<Rate> readTypedPercent(const QString& typed);
/// "8.875", without the sign.
QString writeTypedPercent(Rate rate);

} // namespace tiffin::ui
