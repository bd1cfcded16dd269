#pragma once

#include "core/money.h"

namespace tiffin::formats {

/// Whether ISO 4217 has, or once had, such money.
bool isKnownCurrency(Currency currency);

} // namespace tiffin::formats
