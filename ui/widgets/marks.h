#pragma once

#include "ui/widgets/theme.h"

namespace tiffin::ui {

/// A tone as a bar or an outline: as quiet as it can be while it keeps 3:1 on every background.
inline QColor markOf(Tone tone, const Theme& colours)
{
    return blend(colours.card, colours.ink(tone), colours.kind == ThemeKind::Dark ? 0.66 : 0.77);
}

} // namespace tiffin::ui
