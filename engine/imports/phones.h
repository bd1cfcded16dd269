#pragma once

#include "core/result.h"

namespace tiffin::imports {

/// A cell's phone number in E.164. A spreadsheet that takes one for a number drops its first zero or its
/// plus, and may round it: what can be put right is, and the rest is refused. A warning is left in `caution`.
Result<QString> readPhone(const QString& text, const QString& country, QString& caution);

} // namespace tiffin::imports
