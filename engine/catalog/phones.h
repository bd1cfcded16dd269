#pragma once

#include "core/result.h"

#include <optional>

namespace tiffin::catalog {

/// The number in E.164, reading a local one as that country's. None if no phone could have it.
std::optional<QString> normalisePhone(const QString& typed, const QString& country);
/// The same where having none is fine, which gives an empty one. A refusal quotes it.
Result<QString> optionalPhone(const QString& typed, const QString& country);

bool isKnownCountry(const QString& country);
/// Such as 358 for FI.
int callingCodeOf(const QString& country);

} // namespace tiffin::catalog
