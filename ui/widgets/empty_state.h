#pragma once

#include "ui/widgets/icons.h"

#include <QRect>

namespace tiffin::ui {

/// What a list shows when it has nothing: why, and what to do.
struct EmptyState {
    Icon icon = Icon::Info;
    QString title;
    QString advice;
};

/// Paints it in the middle of `area`, without the icon if there is little room.
void paintEmptyState(QPainter& painter, const QRect& area, const EmptyState& state);

} // namespace tiffin::ui
