#pragma once

#include "formats/tables/sheet.h"

namespace tiffin::formats {

/// What stands for a formula whose value was never saved.
inline constexpr auto uncalculatedCell = u"#UNCALCULATED!";

/// The visible sheets of an XLSX file. A formula is its saved value.
Result<std::vector<Sheet>> readWorkbook(const QByteArray& bytes, const Progress& progress = {});

} // namespace tiffin::formats
