#pragma once

#include "protocol/dispatch.h"
#include "ui/dispatch/parts/sheet_row.h"

namespace tiffin::ui {

class Desk;

/// What an override would do: its warnings, and each affected order's arrival before and after.
SheetRows effectOf(const OverridePreview& preview, const Desk& desk);

} // namespace tiffin::ui
