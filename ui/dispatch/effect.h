#pragma once

#include "protocol/dispatch.h"
#include "ui/dispatch/parts/sheet_row.h"

namespace tiffin::ui {

class Desk;

/// What an override would do: its warnings, and each affected order's arrival before and after.
/// `retimed` is an order with the due time that it would have.
SheetRows effectOf(const OverridePreview& preview, const Desk& desk,
                   std::optional<std::pair<OrderId, Time>> retimed = {});

} // namespace tiffin::ui
