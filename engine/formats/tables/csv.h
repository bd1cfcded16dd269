#pragma once

#include "formats/tables/sheet.h"

namespace tiffin::formats {

/// Finds whether commas, semicolons, tabs or bars part the cells.
Result<Sheet> readCsv(QString text, const Progress& progress = {});

} // namespace tiffin::formats
