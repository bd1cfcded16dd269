#pragma once

#include "ui/widgets/theme.h"

namespace tiffin::ui {

/// How Qt's own widgets and each Variant look in a theme. It sets no font, so that `setFont` still works.
QString styleSheetOf(const Theme& colours);

} // namespace tiffin::ui
