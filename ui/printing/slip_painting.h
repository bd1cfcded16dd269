#pragma once

#include "formats/escpos.h"

namespace tiffin::ui {

/// A line as a printer's dots, in whichever of this computer's fonts has its letters.
formats::escpos::Raster drawSlipLine(const SlipLine& line, int columns);
/// Pages 80 mm wide, with text that can be searched. A file that is there stays whole if it fails.
Result<> writeSlipPdf(const Slip& slip, const QString& path);

} // namespace tiffin::ui
